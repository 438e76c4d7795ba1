//! The definitions of the game and the pack, held as text so that unsaved edits can be laid over them.

use super::definition::DefinitionKey;
use super::files::EditedFiles;
use super::text::{quoted, splice};
use super::value::Value;
use crate::content::syntax::field;
use crate::content::{
    DefinitionType, Listed, MAX_DEPTH, NOT_INHERITED, Pack, Source, file_order_key, list_definitions,
};
use crate::editor::prelude::*;
use std::collections::BTreeMap;

/// The ids of the editor's own definitions start with this.
pub const EDITOR_PREFIX: &str = "editor.";

#[derive(Clone)]
pub struct PackContent {
    /// The designer's folder, if there is one.
    root: Option<PathBuf>,
    /// The built-in content, and the packs that the designer's builds on. All are edited as built-in content is.
    beneath: Vec<Pack>,
    /// In the order of loading.
    definitions: Vec<Listed>,
    /// The designer's files. One in which no definition can be made out may still have a fault.
    own_files: BTreeMap<PathBuf, Arc<Source>>,
    /// By the name of a kind and then by id, the positions in `definitions`.
    index: BTreeMap<String, BTreeMap<String, Vec<usize>>>,
    /// The last that loaded. It is older than the text while that has faults.
    pub catalog: Arc<Catalog>,
}

fn is_built_in(listed: &Listed) -> bool {
    listed.source.file.is_none()
}

impl PackContent {
    /// `packs` is the built-in content; and then, if there is a designer's pack, those that it builds on and itself.
    pub fn load(packs: &[Pack]) -> Result<PackContent, Faults> {
        // An empty folder is a pack that has yet to be given its first file.
        let is_bare = |root: &Path| root.is_dir() && !root.join("prefabs").exists() && !root.join("chunks").exists();
        let (beneath, own) = packs.split_at((packs.len() - 1).max(1));
        let root = own.iter().find_map(Pack::path).map(PathBuf::from);
        let own = if root.as_deref().is_some_and(is_bare) { &[] } else { own };
        let catalog = Arc::new(Catalog::load(&[beneath, own].concat())?);
        let mut definitions = Vec::new();
        for of_file in list_definitions(beneath).chunk_by(|a, b| Arc::ptr_eq(&a.source, &b.source)) {
            let Source { pack, path, text, is_lossy, .. } = &*of_file[0].source;
            let (path, text) = (path.clone(), text.clone());
            let source = Arc::new(Source { pack: *pack, path, file: None, text, is_lossy: *is_lossy });
            definitions.extend(of_file.iter().map(|it| Listed { source: source.clone(), ..it.clone() }));
        }
        definitions.extend(list_definitions(own));
        Ok(PackContent::of(root, beneath.to_vec(), definitions, catalog))
    }

    fn of(root: Option<PathBuf>, beneath: Vec<Pack>, definitions: Vec<Listed>, catalog: Arc<Catalog>) -> PackContent {
        let mut index = BTreeMap::<String, BTreeMap<String, Vec<usize>>>::new();
        for (nth, listed) in definitions.iter().enumerate() {
            index.entry(listed.kind.clone()).or_default().entry(listed.id.clone()).or_default().push(nth);
        }
        let own_files =
            definitions.iter().filter_map(|it| Some((it.source.file.clone()?, it.source.clone()))).collect();
        PackContent { root, beneath, definitions, own_files, index, catalog }
    }

    /// The same, with the text that some files of the pack at `root` have now.
    pub fn with_files(&self, root: Option<&Path>, files: &EditedFiles) -> PackContent {
        let is_edited = |listed: &&Listed| listed.source.file.as_ref().is_some_and(|path| files.0.contains_key(path));
        let mut definitions = Vec::from_iter(self.definitions.iter().filter(|it| !is_edited(it)).cloned());
        let mut own_files = self.own_files.clone();
        for (path, file) in &files.0 {
            let (shown, text) = (path.display().to_string(), Box::from(&*file.text));
            let source = Arc::new(Source { pack: 1, path: shown, file: Some(path.clone()), text, is_lossy: false });
            let listed = list_definitions(&[Pack::Text(file.text.to_string())]);
            definitions.extend(listed.into_iter().map(|it| Listed { source: source.clone(), ..it }));
            own_files.insert(path.clone(), source);
        }
        definitions.sort_by_cached_key(|it| (!is_built_in(it)).then(|| file_order_key(&it.source.path)));
        PackContent {
            own_files,
            ..PackContent::of(root.map(PathBuf::from), self.beneath.clone(), definitions, self.catalog.clone())
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn of_kind(&self, kind: &str) -> Option<&BTreeMap<String, Vec<usize>>> {
        self.index.get(DefinitionType::named(kind)?.name)
    }

    /// A definition and the patches on it, in order.
    fn layers(&self, kind: &str, id: &str) -> impl DoubleEndedIterator<Item = &Listed> + use<'_> {
        self.of_kind(kind).and_then(|ids| ids.get(id)).into_iter().flatten().map(|nth| &self.definitions[*nth])
    }

    /// The definition that counts.
    pub fn find(&self, kind: &str, id: &str) -> Option<&Listed> {
        self.layers(kind, id).next_back()
    }

    pub fn is_in_pack(&self, kind: &str, id: &str) -> bool {
        self.find(kind, id).is_some_and(|it| !is_built_in(it))
    }

    pub fn built_in(&self, kind: &str, id: &str) -> Option<&Listed> {
        self.layers(kind, id).rfind(|it| is_built_in(it) && field(it.text(), "patch") != Some("true"))
    }

    /// It is written, and the pack does not remove it.
    pub fn has(&self, kind: &str, id: &str) -> bool {
        self.find(kind, id).is_some_and(|it| is_built_in(it) || field(it.text(), "remove") != Some("true"))
    }

    /// Sorted, with those that the pack removes.
    pub fn written_ids(&self, kind: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.of_kind(kind).into_iter().flat_map(|ids| ids.keys()).map(String::as_str)
    }

    /// Those that others can name.
    pub fn ids<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a str> {
        self.written_ids(kind).filter(move |id| self.has(kind, id))
    }

    pub fn prefabs(&self) -> impl Iterator<Item = PrefabId> {
        PrefabId::all(self.catalog()).filter(|id| !self.catalog()[*id].id.starts_with(EDITOR_PREFIX))
    }

    /// What the pack writes of a definition, over what that inherits. A built-in one is as its first edit will find it.
    pub fn value_of(&self, key: &DefinitionKey) -> Option<Value> {
        let listed = self.find(key.kind.name, &key.id)?;
        let file = is_built_in(listed).then(|| key.overriding_text(listed));
        let own = file.as_deref().and_then(|file| Some(&file[key.find_in(file)?])).unwrap_or(listed.text());
        Some(layer(own, self.inherited(key, own)))
    }

    /// All that lies under `own`, which is the pack's text of a definition, as one group of fields.
    pub fn inherited(&self, key: &DefinitionKey, own: &str) -> Option<String> {
        self.inherited_within(key, own, MAX_DEPTH)
    }

    fn inherited_within(&self, key: &DefinitionKey, own: &str, depth: usize) -> Option<String> {
        let patched = self.built_in(key.kind.name, &key.id).map(Listed::text);
        let patched = patched.filter(|_| field(own, "patch") == Some("true"));
        let parent_of = |text: &str| Value::written(text).get::<String>("extends");
        let patched_parent = patched.and_then(parent_of);
        let parent = parent_of(own).or(patched_parent.clone()).filter(|_| depth > 0);
        let mut below = parent.and_then(|id| {
            let listed = self.find_renamed(key.kind.name, &id)?;
            let parent = DefinitionKey { id: listed.id.clone(), ..*key };
            let all = layer(listed.text(), self.inherited_within(&parent, listed.text(), depth - 1));
            let mut fields = all.merged_fields(key.kind.own_fields());
            NOT_INHERITED.iter().for_each(|name| splice::unset_field(&mut fields, name));
            Some(fields)
        });
        if let Some(patched) = patched {
            let fields = below.insert(layer(patched, below.clone()).merged_fields(key.kind.own_fields()));
            patched_parent.iter().for_each(|id| splice::set_field(fields, "extends", &quoted(id), &[]));
        }
        below
    }

    /// The definition that has this id, or lists it in `was`.
    fn find_renamed(&self, kind: &str, id: &str) -> Option<&Listed> {
        let was_it = |it: &&Listed| {
            Value::written(it.text()).get::<Vec<String>>("was").is_some_and(|was| was.iter().any(|it| it == id))
        };
        let mut own = self.definitions.iter().filter(|it| it.kind == kind && !is_built_in(it));
        self.find(kind, id).filter(|_| self.has(kind, id)).or_else(|| own.find(was_it))
    }

    /// Loads it as the game would once it is saved, with `text` as one more pack.
    pub fn load_with(&self, text: String) -> Result<Arc<Catalog>, Faults> {
        let files = self.own_files.iter().map(|(path, source)| (path.clone(), source.text.to_string())).collect();
        let own = Pack::Files { root: self.root.clone(), files };
        Catalog::load(&[&self.beneath[..], &[own, Pack::Text(text)]].concat()).map(Arc::new)
    }
}

fn layer(own: &str, inherited: Option<String>) -> Value {
    Value { inherited, appends: field(own, "append") == Some("true"), ..Value::written(own) }
}
