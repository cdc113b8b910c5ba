"""Wounds, Stress and conditions."""
