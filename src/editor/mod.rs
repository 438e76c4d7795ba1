//! The prefab viewer and the chunk editor.
