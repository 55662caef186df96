"""The commands between fights: Councils, journeys, the calendar, and encounters prepared ahead."""
