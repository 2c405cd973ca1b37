# One static library a folder. Each links only the folders before it, so a call upwards fails to
# link, and only its own libraries, so the core cannot reach for GIO or GTK.
src_include = include_directories('.')

subdir('base')
subdir('defs')
subdir('world')
subdir('sim')
subdir('edit')
subdir('timeline')
subdir('art')
subdir('io')
subdir('view')
subdir('cli')
subdir('app')
