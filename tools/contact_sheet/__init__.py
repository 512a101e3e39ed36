"""Renders every scene, in each language and at several sizes, to sheets for looking over."""
