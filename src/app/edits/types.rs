//! Rough types, which keep most edits that cannot compile, or can only crash, from being tried.

use super::syntax::{Node, Role};
use super::variables::{Field, Variable, Variables};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Type {
    /// `int` for any small integer, `bool`, another name, or nothing if it is not known.
    pub base: String,
    /// How many indexes lead to a `base`.
    pub depth: usize,
    /// Whether it is a C++ vector or the like, and no array.
    pub is_container: bool,
}

impl Type {
    pub fn named(base: &str) -> Self {
        Self { base: base.to_owned(), ..Self::default() }
    }

    /// From a declaration, which may have `dimensions` of its own after the name.
    pub fn written(text: &str, dimensions: usize) -> Self {
        let text: String =
            text.replace("std::", "").replace("struct ", "").split_whitespace().collect();
        if let Some(item) = text.strip_suffix("[]") {
            return Self::written(item, dimensions + 1);
        }
        let item =
            ["vector<", "deque<"].iter().find_map(|it| text.strip_prefix(it)?.strip_suffix('>'));
        if let Some(item) = item {
            return Self { is_container: true, ..Self::written(item, dimensions + 1) };
        }
        let base = match &*text {
            "int" | "short" | "char" | "byte" | "unsigned" | "size_t" | "Integer" => "int",
            "long" | "longlong" | "ll" | "int64_t" => "long",
            "bool" | "boolean" => "bool",
            "auto" | "var" => "",
            other => other,
        };
        Self { depth: dimensions, ..Self::named(base) }
    }

    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_number(&self) -> bool {
        self.depth == 0 && (self.base == "int" || self.base == "long")
    }

    pub fn is_flag(&self) -> bool {
        self.depth == 0 && self.base == "bool"
    }

    /// What a list or a queue holds.
    pub fn element(&self) -> Self {
        match self.base.split_once('<').and_then(|it| it.1.strip_suffix('>')) {
            Some(item) if self.depth == 0 && !item.contains(',') => Self::written(item, 0),
            _ => self.item(1),
        }
    }

    /// What `indexes` lead to.
    pub fn item(&self, indexes: usize) -> Self {
        match self.depth.checked_sub(indexes) {
            Some(depth) => {
                Self { depth, is_container: self.is_container && depth > 0, ..self.clone() }
            }
            None => Self::default(),
        }
    }
}

impl<'a> Variables<'a> {
    /// Whether a value of one type can stand where one of the other does. Python lets much pass.
    pub fn fits(&self, one: &Type, other: &Type, is_python: bool) -> bool {
        let is_vague = one.base.is_empty() || other.base.is_empty();
        one == other || is_python && one.depth == other.depth && is_vague
    }

    pub fn type_of(&self, node: Node<'_>) -> Type {
        let node = node.bare();
        let known = match node.role() {
            Role::Name => self.at(node).map(|it| it.ty.clone()),
            Role::Number | Role::Step => Some(Type::named("int")),
            Role::Truth => Some(Type::named("bool")),
            Role::Text => Some(Type::named("text")),
            Role::Items => Some(Type::named("items")),
            Role::Unary if node.is_negation() => Some(Type::named("bool")),
            Role::Unary => Some(Type::named("int")),
            Role::Binary if node.is_comparison() || node.is_logical() => Some(Type::named("bool")),
            Role::Binary if node.is_arithmetic() => {
                let mut types = node.parts().into_iter().map(|it| self.type_of(it));
                types.find(|it| !it.is_unknown() && it.base != "int").or(Some(Type::named("int")))
            }
            Role::Ternary => node.parts().last().map(|it| self.type_of(*it)),
            Role::Index => node.indexed().map(|(array, _)| self.type_of(array).item(1)),
            Role::Member => match node.parts().last().map_or("", |it| it.text()) {
                "length" => Some(Type::named("int")),
                _ => self.field_of(node).map(|it| it.ty.clone()),
            },
            Role::Call => match node.callee().map_or("", Node::text) {
                "abs" | "len" | "size" | "int" | "sum" | "nextInt" | "parseInt" => {
                    Some(Type::named("int"))
                }
                "get" | "front" | "back" | "poll" | "peek" => {
                    let called = node.get("function").unwrap_or(node);
                    called.parts().first().map(|it| self.type_of(*it).element())
                }
                "min" | "max" => node.arguments().get(1).map(|it| self.type_of(*it)),
                name => {
                    self.functions.iter().find(|it| it.name == name).map(|it| it.returns.clone())
                }
            },
            _ => None,
        };
        known.unwrap_or_default()
    }

    /// The field that `object.name` names.
    pub fn field_of(&self, member: Node<'_>) -> Option<&Field<'a>> {
        let [object, name] = member.parts()[..] else { return None };
        let class = self.type_of(object).base;
        let named = self.fields.iter().filter(|it| it.name == name.text());
        named.min_by_key(|it| it.class.get("name").is_none_or(|it| it.text() != class))
    }

    /// Whether an expression is a number, by its type or else by its use.
    pub fn is_number(&self, node: Node<'_>) -> bool {
        let ty = self.type_of(node);
        ty.is_number() || ty.is_unknown() && is_used_as_number(node)
    }

    /// Whether a number may stand in an expression's place. In Python it is cheaper to try.
    pub fn may_be_number(&self, node: Node<'_>) -> bool {
        let is_value = matches!(node.role(), Role::Name | Role::Index | Role::Member);
        let is_open = node.code.is_python() && is_value && !node.is_selected_from();
        self.is_number(node) || is_open && self.type_of(node).is_unknown()
    }

    /// The type of a variable that has none written, from its uses.
    pub(super) fn infer(&self, variable: &Variable<'a>) -> Type {
        let indexes = |name: &Node<'_>| {
            name.outwards()
                .take_while(|it| it.is_selected_from() && it.parent_if(Role::Index).is_some())
                .count()
        };
        let depth = variable.uses.iter().map(indexes).max().unwrap_or(0);
        // A table that nothing reads is often the one that was meant.
        let lists_round =
            |it: Node<'_>| it.outwards().filter(|it| it.kind().starts_with("list")).count();
        let set_to = variable.declared.parent_if(Role::Assignment).and_then(|it| it.get("right"));
        let depth = match set_to.filter(|_| variable.uses.len() == 1) {
            Some(value) => value.inwards().map(lists_round).max().unwrap_or(0),
            None => depth,
        };
        let is_object = |name: &Node<'_>| {
            name.is_selected_from()
                || name.field() == "right" && name.parent_if(Role::ForEach).is_some()
        };
        let value = |name: &Node<'a>| match name.parent()?.sides() {
            Some((left, "=", right)) if left == *name => Some(right),
            _ => name
                .parent()?
                .get("value")
                .filter(|_| name.field() == "declarator" || name.field() == "name"),
        };
        let lists = variable
            .declared
            .outwards()
            .nth(1)
            .filter(|it| it.kind() != "structured_binding_declarator")
            .and_then(|it| it.outwards().take(2).find(|it| it.is(Role::ForEach)));
        if let Some(list) = lists
            .filter(|it| !it.code.is_python())
            .and_then(|it| it.get("right").or(it.get("value")))
        {
            return self.type_of(list).element();
        }
        let mut types = variable.uses.iter().filter_map(value).map(|it| self.type_of(it));
        match types.find(|it| !it.is_unknown()) {
            Some(ty) if !variable.declared.code.is_python() => ty,
            _ if depth > 0 => Type { depth, ..Type::default() },
            _ if variable.uses.iter().any(is_object) => {
                Type::named(variable.declared.code.spelled("items", ""))
            }
            _ if variable.uses.iter().any(|&it| is_used_as_number(it)) => Type::named("int"),
            ty => ty.unwrap_or_default(),
        }
    }
}

fn is_used_as_number(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let has_integer = || parent.parts().iter().any(|it| it.integer().is_some());
    match parent.role() {
        Role::Parentheses => is_used_as_number(parent),
        Role::Index => !node.is_selected_from(),
        Role::Binary if parent.is_comparison() => {
            !["==", "!="].contains(&parent.operator()) || has_integer()
        }
        Role::Binary => parent.is_arithmetic(),
        Role::Unary => !parent.is_negation(),
        Role::Assignment => ["+=", "-="].contains(&parent.operator()),
        Role::Arguments => parent
            .parent()
            .and_then(Node::callee)
            .is_some_and(|it| ["range", "abs"].contains(&it.text())),
        _ => {
            let counts =
                |it: Node<'_>| it.get("right").is_some_and(|it| it.text().starts_with("range("));
            ["slice", "subscript_argument_list"].contains(&parent.kind())
                || node.field() == "left" && counts(parent)
        }
    }
}
