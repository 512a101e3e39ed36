"""Controls and labels. A scene makes them afresh each time it is built."""
