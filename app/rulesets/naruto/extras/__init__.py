"""Around the fights: calculators, the sample, and what a changed rule does."""
