"""What comes in the box: the map, the nations, the Characters, the tiles and the cards."""
