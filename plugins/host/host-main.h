/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The inside of a host: the process that runs one plugin for the service. It is the service's own
 * program under another name, so that the two agree even after an upgrade has replaced the file. */

#pragma once

/* Call it first in main(). If the process was started as a host, it serves and never returns. */
void host_main_run_if_asked (int argc, char **argv);
