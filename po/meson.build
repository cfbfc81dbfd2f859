# Update the catalogues with build-aux/update-translations. Meson's own targets for that need a list
# of source files in POTFILES, which this project does not keep.
catalogues = i18n.gettext(meson.project_name())[0]
