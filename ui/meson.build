ui_resources = gnome.compile_resources('ui_resources', 'ui.gresource.xml', c_name: 'st_ui')
