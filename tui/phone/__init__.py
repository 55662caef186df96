"""Seats at the table for phones: the server and its pages."""
