"""What is known of a conflict, and what is kept between saves."""
