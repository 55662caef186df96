"""The course of the war: who fights, leads and falls, the Companions' road, the Ring and the endings."""
