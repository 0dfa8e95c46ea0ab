"""What surrounds the text: menus, bars, theme, language and keyboard."""
