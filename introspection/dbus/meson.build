interface_xml = files(
  'org.parlor.Games1.Game.xml',
  'org.parlor.Games1.Manager.xml',
  'org.parlor.Games1.Table.xml',
)
bus_names_inc = include_directories('.')
link_interface_xml = files('org.parlor.Link1.xml')
install_data(interface_xml, link_interface_xml, install_dir: datadir / 'dbus-1' / 'interfaces')
