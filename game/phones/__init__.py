"""Phones as hands: a web server in the app, and what it shows each device."""
