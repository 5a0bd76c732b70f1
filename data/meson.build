subdir('service')
subdir('cli')
subdir('app')
subdir('search')
