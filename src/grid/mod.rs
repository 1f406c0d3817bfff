//! Two-dimensional Clickomania and SameGame.
