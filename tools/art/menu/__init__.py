"""The paintings behind the menu and the pages, and on the menu's doors."""
