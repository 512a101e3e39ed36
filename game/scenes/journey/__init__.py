"""The journey's screens: the map, a stop, a match's stars and the prizes."""
