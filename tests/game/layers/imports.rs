//! Parses a crate, and works out where each item that a module names is defined. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};

/// The segments of a path. The crate's root is the empty one.
pub type Segments = Vec<String>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Module(Segments),
    /// An item of this crate: the module that defines it, and its name.
    Item(Segments, String),
    /// A path into another crate.
    External(Segments),
}

struct Use {
    /// What it is called here, or `*`.
    name: String,
    path: Segments,
    is_public: bool,
}

#[derive(Default)]
pub struct Module {
    items: BTreeSet<String>,
    /// The words at the top level of its macro calls, which may define items of those names.
    macro_words: BTreeSet<String>,
    uses: Vec<Use>,
    /// Every path in its code.
    paths: BTreeSet<Segments>,
    /// The last segment of each `T` in a `&mut T`, or with a method that takes `&mut self`.
    pub mutably_borrowed: BTreeSet<String>,
    pub has_unsafe: bool,
}

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Segments, Module>,
}

/// Reads a file, by its path from the folder of `lib.rs`.
type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;

fn child(module: &[String], name: &str) -> Segments {
    [module, &[name.to_owned()]].concat()
}

impl Crate {
    pub fn parse(read: ReadFile) -> Crate {
        let mut parsed = Crate::default();
        parsed.add_file(read, Vec::new(), &["lib.rs".into()]);
        parsed
    }

    fn add_file(&mut self, read: ReadFile, name: Segments, candidates: &[PathBuf]) {
        let (path, text) = candidates.iter().find_map(|path| Some((path, read(path)?))).expect("a module has no file");
        let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        self.add_module(read, name, path, &file.items);
    }

    fn add_module(&mut self, read: ReadFile, name: Segments, file: &Path, items: &[syn::Item]) {
        let mut module = self.modules.remove(&name).unwrap_or_default();
        for item in items.iter().filter(|item| !is_test_only(attributes(item))) {
            module.items.extend(defined_name(item).map(ToString::to_string));
            match item {
                syn::Item::Mod(inner) => {
                    let name = child(&name, &inner.ident.to_string());
                    let stem = PathBuf::from_iter(&name);
                    let usual = vec![stem.with_extension("rs"), stem.join("mod.rs")];
                    let given = inner.attrs.iter().find_map(path_attribute).map(|it| vec![file.with_file_name(it)]);
                    match &inner.content {
                        Some((_, items)) => self.add_module(read, name, file, items),
                        None => self.add_file(read, name, &given.unwrap_or(usual)),
                    }
                }
                syn::Item::Macro(call) if call.ident.is_none() => {
                    module.macro_words.extend(call.mac.tokens.clone().into_iter().map(|token| token.to_string()));
                    module.visit_item(item);
                }
                _ => module.visit_item(item),
            }
        }
        self.modules.insert(name, module);
    }

    /// What a module depends on. To pass on an item of one of its own descendants is not to depend on it.
    pub fn dependencies(&self, name: &Segments) -> BTreeSet<Target> {
        let module = &self.modules[name];
        let mut found = BTreeSet::new();
        for import in &module.uses {
            found.extend(self.resolve(name, &import.path, import.name == "*", 0).filter(|target| match target {
                Target::Module(other) | Target::Item(other, _) if import.is_public => !other.starts_with(name),
                // The name of a module is only a shorthand for the paths that start with it.
                Target::Module(_) => import.name == "*",
                _ => true,
            }));
        }
        for path in &module.paths {
            // A lone name that is not in scope is a variable, a generic or in the prelude.
            let target = match &path[..] {
                [lone] => self.look_up(name, lone, name, false, 0),
                _ => self.resolve(name, path, false, 0),
            };
            found.extend(target.filter(|target| !matches!(target, Target::Module(_))));
        }
        found
    }

    /// A module and a function may share a name. `wants_module` says which of them the last segment means.
    fn resolve(&self, from: &Segments, path: &[String], wants_module: bool, depth: u32) -> Option<Target> {
        let mut module = from.clone();
        for (nth, segment) in path.iter().enumerate() {
            let rest = &path[nth + 1..];
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                name => match self.look_up(&module, name, from, wants_module || !rest.is_empty(), depth + 1) {
                    Some(Target::Module(inner)) => module = inner,
                    Some(Target::External(start)) => return Some(Target::External([&start, rest].concat())),
                    Some(item) => return Some(item),
                    None if nth == 0 => return Some(Target::External(path.to_vec())),
                    // A macro defines it.
                    None => return Some(Target::Item(module, name.into())),
                },
            }
        }
        Some(Target::Module(module))
    }

    /// Finds `name` in the scope of a module, as the module `asker` sees that.
    fn look_up(
        &self,
        scope: &Segments,
        name: &str,
        asker: &Segments,
        wants_module: bool,
        depth: u32,
    ) -> Option<Target> {
        /// Globs can import each other in a circle.
        const MAX_DEPTH: u32 = 8;
        let module = self.modules.get(scope).filter(|_| depth < MAX_DEPTH)?;
        let inner = Some(child(scope, name)).filter(|it| self.modules.contains_key(it)).map(Target::Module);
        if wants_module && inner.is_some() {
            return inner;
        }
        let own = |names: &BTreeSet<String>| names.contains(name).then(|| Target::Item(scope.clone(), name.into()));
        let visible = || module.uses.iter().filter(|it| it.is_public || asker.starts_with(scope));
        let by_name = || {
            // In `use anyhow::anyhow`, the first segment is the crate.
            let import = visible().find(|it| it.name == name && !(wants_module && it.path[0] == name))?;
            self.resolve(scope, &import.path, wants_module, depth)
        };
        let by_glob = || {
            visible().filter(|it| it.name == "*" && it.path[0] != name).find_map(|glob| {
                let Target::Module(other) = self.resolve(scope, &glob.path, true, depth)? else { return None };
                self.look_up(&other, name, scope, wants_module, depth + 1)
            })
        };
        let is_type = name.starts_with(char::is_uppercase);
        let item = own(&module.items).filter(|_| is_type || !wants_module);
        item.or_else(by_name).or(inner).or_else(by_glob).or_else(|| own(&module.macro_words).filter(|_| is_type))
    }
}

fn is_test_only(attributes: &[syn::Attribute]) -> bool {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    let mut conditions =
        conditions.filter_map(|it| Some(it.meta.require_list().ok()?.tokens.to_string().replace(' ', "")));
    conditions.any(|it| it == "test" || it.starts_with("all(test,"))
}

fn path_attribute(attribute: &syn::Attribute) -> Option<String> {
    match &attribute.meta.require_name_value().ok().filter(|it| it.path.is_ident("path"))?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

fn attributes(item: &syn::Item) -> &[syn::Attribute] {
    macro_rules! of {
        ($($kind:ident)*) => { match item { $(syn::Item::$kind(it) => &it.attrs,)* _ => &[] } };
    }
    of!(Const Enum Fn Impl Macro Mod Static Struct Trait Type Use)
}

fn defined_name(item: &syn::Item) -> Option<&syn::Ident> {
    macro_rules! of {
        ($($kind:ident)*) => {
            match item {
                $(syn::Item::$kind(it) => Some(&it.ident),)*
                syn::Item::Fn(it) => Some(&it.sig.ident),
                syn::Item::Macro(it) => it.ident.as_ref(),
                _ => None,
            }
        };
    }
    of!(Const Enum Static Struct Trait Type)
}

fn type_name(of: &syn::Type) -> Option<String> {
    let syn::Type::Path(of) = of else { return None };
    Some(of.path.segments.last()?.ident.to_string())
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &syn::UseTree, is_public: bool) {
        let (last, name) = match tree {
            syn::UseTree::Path(it) => return self.add_use(&child(prefix, &it.ident.to_string()), &it.tree, is_public),
            syn::UseTree::Group(it) => return it.items.iter().for_each(|tree| self.add_use(prefix, tree, is_public)),
            syn::UseTree::Glob(_) => ("self".into(), Some("*".into())),
            syn::UseTree::Name(it) => (it.ident.to_string(), None),
            syn::UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
        };
        let path = if last == "self" { prefix.to_vec() } else { child(prefix, &last) };
        self.uses.push(Use { name: name.unwrap_or_else(|| path[path.len() - 1].clone()), path, is_public });
    }

    /// syn leaves the arguments of a macro as tokens, so paths are picked out of those.
    fn add_paths_in(&mut self, mut tokens: Cursor) {
        let skip = |tokens, mark| Cursor::punct(tokens).filter(|(it, _)| it.as_char() == mark).map(|(_, rest)| rest);
        let mut follows_dot = false;
        while let Some((token, mut rest)) = tokens.token_tree() {
            if let Some((inside, ..)) = tokens.any_group() {
                self.add_paths_in(inside);
            } else if tokens.ident().is_some() {
                let mut path = vec![token.to_string()];
                while let Some((next, after)) = skip(rest, ':').and_then(|it| skip(it, ':')?.ident()) {
                    path.push(next.to_string());
                    rest = after;
                }
                let is_call = rest.any_group().is_some() && !follows_dot;
                if path.len() > 1 || is_call || path[0].starts_with(char::is_uppercase) {
                    self.paths.insert(path);
                }
            }
            (follows_dot, tokens) = (token.to_string() == ".", rest);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &syn::Item) {
        if !is_test_only(attributes(item)) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test_only(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_field(&mut self, field: &syn::Field) {
        if !is_test_only(&field.attrs) {
            visit::visit_field(self, field);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree, !matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A lone name in lower case that is not called is most likely a variable.
    fn visit_expr_path(&mut self, expression: &syn::ExprPath) {
        if !expression.path.get_ident().is_some_and(|it| it.to_string().starts_with(char::is_lowercase)) {
            visit::visit_expr_path(self, expression);
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let syn::Expr::Path(function) = &*call.func {
            self.visit_path(&function.path);
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_paths_in(TokenBuffer::new2(call.tokens.clone()).begin());
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        self.mutably_borrowed.extend(reference.mutability.as_ref().and_then(|_| type_name(&reference.elem)));
        visit::visit_type_reference(self, reference);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let mutates = |item: &syn::ImplItem| {
            let syn::ImplItem::Fn(method) = item else { return false };
            let is_mutable = |it: &syn::Receiver| matches!(it.kind, syn::ReceiverKind::Reference(_, _, Some(_)));
            !is_test_only(&method.attrs) && method.sig.receiver().is_some_and(is_mutable)
        };
        self.mutably_borrowed.extend(type_name(&block.self_ty).filter(|_| block.items.iter().any(mutates)));
        self.has_unsafe |= block.unsafety.is_some();
        visit::visit_item_impl(self, block);
    }

    fn visit_expr_unsafe(&mut self, block: &syn::ExprUnsafe) {
        self.has_unsafe = true;
        visit::visit_expr_unsafe(self, block);
    }

    /// The paths in these name no dependency.
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
