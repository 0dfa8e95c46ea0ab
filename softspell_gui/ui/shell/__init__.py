"""The frame around the documents: menus, bars, and what ties the window to the desktop."""
