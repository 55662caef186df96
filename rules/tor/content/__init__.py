"""What is in the books: dice, skills, gear and stat blocks."""
