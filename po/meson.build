i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: [
    '--keyword=PARLOR_MESSAGE',
    '--keyword=PARLOR_MESSAGE_IN:1c,2',
    '--keyword=PARLOR_PLURAL:1,2',
    '--add-comments=Translators',
  ],
)
