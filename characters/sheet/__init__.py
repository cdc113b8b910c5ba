"""What is on one sheet: showing it, and each way of changing it."""
