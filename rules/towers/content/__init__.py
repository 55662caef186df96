"""What comes in the box: the colours, the modules, the quest tiles and the gift tiles."""
