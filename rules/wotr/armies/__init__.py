"""Figures on the map: marching, mustering, travelling and losses."""
