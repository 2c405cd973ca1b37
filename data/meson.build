pack_resources = gnome.compile_resources('pack_resources', 'packs.gresource.xml', c_name: 'st_packs')
