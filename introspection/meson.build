subdir('dbus')
subdir('libparlor')
