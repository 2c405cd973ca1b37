# po/update makes POTFILES, the list that the steading-pot target reads.
import('i18n').gettext('steading', preset: 'glib', args: ['--add-comments=Translators:'])
