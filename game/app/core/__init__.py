"""What every action works with: the app’s state, the open game, the device and the reply."""
