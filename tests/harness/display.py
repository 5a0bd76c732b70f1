# SPDX-License-Identifier: LGPL-2.1-or-later
"""An X server without a screen."""

import os
import subprocess


class Display:
    def __init__(self, size="1280x1024", has_gl=True):
        """Loading OpenGL is half of the server's start."""
        reader, writer = os.pipe()
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp",
             "-noreset", "+extension" if has_gl else "-extension", "GLX"],
            pass_fds=[writer], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(writer)
        with open(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"

    def close(self):
        self._server.terminate()
        self._server.wait()
