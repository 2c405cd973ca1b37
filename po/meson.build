# po/update makes the template, since xgettext alone can't see the packs' texts.
translations = import('i18n').gettext('steading')
