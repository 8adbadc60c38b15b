//! The variables, fields and functions of a source: where each can be used, and roughly its type.

use std::collections::HashMap;

use super::syntax::{Code, Node, Role};
use super::types::Type;

pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// Its name where it is declared, or first assigned.
    pub declared: Node<'a>,
    /// The block, function, class or file that it belongs to.
    pub scope: Node<'a>,
    pub ty: Type,
    pub is_constant: bool,
    /// Its name wherever it stands, `declared` included.
    pub uses: Vec<Node<'a>>,
}

impl<'a> Variable<'a> {
    /// Whether it belongs to no function.
    pub fn is_global(&self) -> bool {
        self.scope.parent().is_none() || self.scope.parent_if(Role::Class).is_some()
    }

    /// How many lines lie between `line` and the nearest that uses it.
    pub fn distance(&self, line: usize) -> usize {
        self.uses.iter().map(|it| it.line().abs_diff(line)).min().unwrap_or(usize::MAX)
    }

    /// The statement or the list of parameters that declares it.
    pub fn declaration(&self) -> Option<Node<'a>> {
        let declares = |node: &Node<'_>| {
            node.is_statement()
                || node.is(Role::Declaration)
                || node.kind().ends_with("parameters")
                || node.kind() == "parameter_list"
        };
        self.declared.outwards().find(declares)
    }
}

pub(super) struct Function<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    pub returns: Type,
    pub parameters: Vec<Type>,
}

/// A member of a class or a struct.
pub(super) struct Field<'a> {
    pub name: &'a str,
    pub class: Node<'a>,
    pub ty: Type,
}

pub(super) struct Variables<'a> {
    pub all: Vec<Variable<'a>>,
    pub functions: Vec<Function<'a>>,
    pub fields: Vec<Field<'a>>,
    /// From a name's node to the place of its variable.
    places: HashMap<usize, usize>,
}

impl<'a> Variables<'a> {
    pub fn of(code: &'a Code) -> Self {
        let (all, functions, fields, places) = Default::default();
        let mut this = Self { all, functions, fields, places };
        let names = code.root().inwards().filter(|node| node.is(Role::Name));
        for name in names.clone() {
            if code.is_python() {
                this.bind(name)
            } else {
                this.declare(name)
            };
        }
        for name in names.filter(|&name| may_be_variable(name)) {
            let named = (0..this.all.len()).filter(|&it| this.all[it].name == name.text());
            let in_scope = named.filter(|&it| this.all[it].scope.contains(name));
            let is_declared = |&it: &usize| {
                code.is_python() || this.all[it].is_global() || this.all[it].declared.id <= name.id
            };
            if let Some(place) =
                in_scope.filter(is_declared).max_by_key(|&it| this.all[it].scope.id)
            {
                this.places.insert(name.id, place);
                this.all[place].uses.push(name);
            }
        }
        for place in 0..this.all.len() {
            if this.all[place].ty.is_unknown() {
                this.all[place].ty = this.infer(&this.all[place]);
            }
        }
        for function in &mut this.functions {
            let head = function.node.inwards().find(|it| it.field() == "parameters");
            let is_parameter =
                |it: &&Variable<'_>| head.is_some_and(|head| head.contains(it.declared));
            function.parameters =
                this.all.iter().filter(is_parameter).map(|it| it.ty.clone()).collect();
        }
        this
    }

    /// Takes note of a Python name, if it is bound here.
    fn bind(&mut self, name: Node<'a>) -> Option<()> {
        let target = name.outwards().find(|it| it.parent_if(Role::Items).is_none())?;
        let (parent, ty) = (target.parent()?, Type::default());
        if parent.is(Role::Function) && name.field() == "name" {
            self.functions.push(Function {
                name: name.text(),
                node: parent,
                returns: ty,
                parameters: Vec::new(),
            });
            return None;
        }
        if parent.is(Role::Member)
            && name.field() == "attribute"
            && parent.text().starts_with("self.")
        {
            let class = name.outwards().find(|it| it.is(Role::Class))?;
            let is_new = !self.fields.iter().any(|it| it.class == class && it.name == name.text());
            let is_set = parent
                .outwards()
                .any(|it| it.field() == "left" && it.parent_if(Role::Assignment).is_some());
            self.fields.extend((is_new && is_set).then_some(Field {
                name: name.text(),
                class,
                ty,
            }));
            return None;
        }
        let scope = match (parent.kind(), target.field()) {
            ("for_in_clause", "left") => parent.parent()?,
            ("assignment" | "augmented_assignment" | "for_statement", "left")
            | ("named_expression" | "default_parameter", "name")
            | ("parameters" | "lambda_parameters" | "typed_parameter" | "as_pattern_target", "") => {
                let is_owner = |it: &Node<'_>| {
                    matches!(it.role(), Role::Function | Role::Lambda | Role::Class)
                };
                let owner = name.outwards().find(|it| is_owner(it) && !shares(*it, name.text()));
                owner
                    .filter(|it| !it.is(Role::Class))
                    .or(owner.is_none().then(|| name.code.root()))?
            }
            _ => return None,
        };
        match self.all.iter_mut().find(|it| it.scope == scope && it.name == name.text()) {
            // A global is declared where the module itself first sets it.
            Some(known) if known.declared.function().is_some() && name.function().is_none() => {
                known.declared = name
            }
            Some(_) => {}
            None => self.add(name, scope, ty, false),
        }
        Some(())
    }

    /// Takes note of a name in C, C++ or Java, if it is declared here.
    fn declare(&mut self, name: Node<'a>) -> Option<()> {
        let (mut node, mut dimensions, mut is_function, mut is_bound) = (name, 0, false, false);
        while let Some(parent) = node.parent().filter(|it| it.kind().ends_with("_declarator")) {
            if !["declarator", "name", ""].contains(&node.field()) {
                return None;
            }
            dimensions +=
                usize::from(["array_declarator", "pointer_declarator"].contains(&parent.kind()));
            dimensions += parent.get("dimensions").map_or(0, |it| it.text().matches('[').count());
            is_function |= parent.kind() == "function_declarator";
            is_bound |= parent.kind() == "structured_binding_declarator";
            node = parent;
        }
        let owner = node.parent()?;
        if owner.kind() == "inferred_parameters"
            || owner.is(Role::Lambda) && node.field() == "parameters"
        {
            self.add(name, name.function()?, Type::default(), false);
            return None;
        }
        let written =
            owner.get("type").filter(|_| ["declarator", "name"].contains(&node.field()))?;
        dimensions += owner.get("dimensions").map_or(0, |it| it.text().matches('[').count());
        let ty = if is_bound { Type::default() } else { Type::written(written.text(), dimensions) };
        if owner.is(Role::Function) {
            self.functions.push(Function {
                name: name.text(),
                node: owner,
                returns: ty,
                parameters: Vec::new(),
            });
            return None;
        }
        // Within a function, `vector<int> row(n)` is parsed as the declaration of a function.
        if is_function && name.function().is_none() {
            return None;
        }
        let is_scope = |it: &Node<'_>| {
            matches!(
                it.role(),
                Role::Block
                    | Role::For
                    | Role::ForEach
                    | Role::Function
                    | Role::Lambda
                    | Role::Declaration
            ) && (*it != owner || it.is(Role::ForEach))
                || it.field() == "body"
                || it.parent().is_none()
        };
        let scope = owner.outwards().find(is_scope)?;
        let head = &name.code.text[owner.range().start..written.range().end];
        if let Some(class) = scope.parent_if(Role::Class).filter(|_| !head.contains("static")) {
            self.fields.push(Field { name: name.text(), class, ty: ty.clone() });
        }
        self.add(name, scope, ty, head.contains("const") || head.contains("final"));
        Some(())
    }

    fn add(&mut self, declared: Node<'a>, scope: Node<'a>, ty: Type, is_constant: bool) {
        self.all.push(Variable {
            name: declared.text(),
            declared,
            scope,
            ty,
            is_constant,
            uses: Vec::new(),
        });
    }

    /// The variable that a name stands for.
    pub fn at(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        self.places.get(&name.id).map(|&place| &self.all[place])
    }

    /// The variables that have a value within `node`, at the byte `position`.
    pub fn visible(&self, node: Node<'_>, position: usize) -> Vec<&Variable<'a>> {
        let is_set = |it: &Variable<'_>| {
            let own_value = it.declared.outwards().find(|it| {
                it.is(Role::Assignment)
                    || it.kind().ends_with("e_declarator")
                    || it.kind() == "init_declarator"
            });
            let is_hoisted = match node.code.is_python() {
                true => {
                    !it.scope.is(Role::Block) && !it.scope.is(Role::Function)
                        || it.is_global() && node.function().is_some()
                }
                false => it.scope.parent_if(Role::Class).is_some() && node.function().is_some(),
            };
            is_hoisted || own_value.unwrap_or(it.declared).range().end <= position
        };
        let in_scope: Vec<_> = self.all.iter().filter(|it| it.scope.contains(node)).collect();
        let is_hidden = |it: &Variable<'_>| {
            in_scope.iter().any(|other| other.name == it.name && other.scope.id > it.scope.id)
        };
        let is_static = |it: Node<'_>| {
            it.is(Role::Function)
                && it.text().split('(').next().is_some_and(|head| head.contains("static "))
        };
        let is_out_of_reach = |it: &Variable<'_>| {
            self.fields
                .iter()
                .any(|field| field.name == it.name && it.scope.parent() == Some(field.class))
                && node.outwards().any(is_static)
        };
        in_scope
            .iter()
            .copied()
            .filter(|it| is_set(it) && !is_hidden(it) && !is_out_of_reach(it))
            .collect()
    }

    /// Whether each variable of an expression has its like among the `visible` ones.
    pub fn are_among(&self, expression: Node<'_>, visible: &[&Variable<'_>]) -> bool {
        let mut variables = expression.inwards().filter_map(|it| self.at(it));
        variables.all(|it| visible.iter().any(|other| other.name == it.name && other.ty == it.ty))
    }

    /// Whether an assignment to a variable may stand within `node`. In Python, one to an outer
    /// variable would make a new one.
    pub fn may_assign(&self, variable: &Variable<'_>, node: Node<'_>) -> bool {
        let function = node.outwards().find(|it| it.is(Role::Function));
        let is_own =
            |function: Node<'_>| function == variable.scope || shares(function, variable.name);
        !variable.is_constant && (!node.code.is_python() || function.is_none_or(is_own))
    }
}

/// Whether a Python function says `global name` or `nonlocal name`.
fn shares(function: Node<'_>, name: &str) -> bool {
    let is_sharing =
        |it: &Node<'_>| ["global_statement", "nonlocal_statement"].contains(&it.kind());
    let statements =
        function.inwards().filter(is_sharing).filter(|it| it.function() == Some(function));
    statements.flat_map(Node::parts).any(|it| it.text() == name)
}

/// False for the name of a member, a method or a keyword argument.
fn may_be_variable(name: Node<'_>) -> bool {
    let is_named_part = |parent: Node<'_>| match name.field() {
        "attribute" | "field" => parent.is(Role::Member),
        "name" => {
            parent.is(Role::Call)
                || parent.is(Role::Function)
                || parent.kind() == "keyword_argument"
        }
        _ => false,
    };
    !name.parent().is_some_and(is_named_part)
}
