<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<!-- No keys and no menus, so that all input reaches the app and none starts another program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
  <margins>
    <top>{margin}</top>
    <left>{margin}</left>
    <right>{margin}</right>
    <bottom>{margin}</bottom>
  </margins>
  <keyboard/>
  <mouse/>
</openbox_config>
