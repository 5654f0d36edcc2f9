"""Around the fights: calculators and the sample."""
