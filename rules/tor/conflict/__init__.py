"""The commands of a conflict, from the roster to the rest afterwards."""
