//! A source as a tree, in terms that Python, C, C++ and Java share.

use std::ops::Range;

use crate::app::program::Language;

/// The tree is walked by recursion, so a deeper one is refused.
const MOST_DEPTH: usize = 200;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    Number,
    Truth,
    Text,
    Binary,
    Unary,
    /// `i++` and the like.
    Step,
    Assignment,
    Index,
    Member,
    Call,
    Arguments,
    /// A tuple, a list, or the braces of an initializer.
    Items,
    Parentheses,
    Ternary,
    Lambda,
    Block,
    /// A statement that is an expression.
    Simple,
    Declaration,
    If,
    /// Python's `elif`.
    ElseIf,
    While,
    /// With three parts in its head.
    For,
    ForEach,
    Return,
    /// `break` or `continue`.
    Jump,
    Function,
    Class,
    Other,
}

fn role_of(kind: &str) -> Role {
    use Role::*;
    match kind {
        "identifier" | "field_identifier" => Name,
        "integer" | "number_literal" | "decimal_integer_literal" => Number,
        "true" | "false" => Truth,
        "string" | "string_literal" | "raw_string_literal" | "char_literal" => Text,
        "character_literal" | "system_lib_string" => Text,
        "binary_operator" | "boolean_operator" | "comparison_operator" | "binary_expression" => {
            Binary
        }
        "unary_operator" | "not_operator" | "unary_expression" => Unary,
        "update_expression" => Step,
        "assignment" | "augmented_assignment" | "assignment_expression" => Assignment,
        "subscript" | "subscript_expression" | "array_access" => Index,
        "attribute" | "field_expression" | "field_access" => Member,
        "call" | "call_expression" | "method_invocation" | "object_creation_expression" => Call,
        "argument_list" => Arguments,
        "tuple" | "list" | "expression_list" | "pattern_list" | "tuple_pattern" => Items,
        "list_pattern" | "initializer_list" | "array_initializer" => Items,
        "parenthesized_expression" | "condition_clause" => Parentheses,
        "conditional_expression" | "ternary_expression" => Ternary,
        "lambda" | "lambda_expression" => Lambda,
        "block" | "module" | "compound_statement" | "constructor_body" => Block,
        "expression_statement" => Simple,
        "declaration" | "field_declaration" | "local_variable_declaration" => Declaration,
        "if_statement" => If,
        "elif_clause" => ElseIf,
        "while_statement" | "do_statement" => While,
        "for_statement" => For,
        "for_range_loop" | "enhanced_for_statement" => ForEach,
        "return_statement" => Return,
        "break_statement" | "continue_statement" => Jump,
        "function_definition" | "method_declaration" | "constructor_declaration" => Function,
        "class_definition" | "class_declaration" | "struct_specifier" | "class_specifier" => Class,
        _ => Other,
    }
}

/// A parsed source. Its tree has no comments.
pub(crate) struct Code {
    pub text: String,
    pub(super) language: Language,
    /// Each comes before its descendants.
    entries: Vec<Entry>,
}

struct Entry {
    kind: String,
    role: Role,
    /// What its parent calls it, or nothing.
    field: String,
    /// False for punctuation, keywords and operators.
    is_named: bool,
    /// Whether the parser has met an error within it.
    is_broken: bool,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    /// The id after those of its descendants.
    end_id: usize,
}

impl Code {
    /// `None` for a language with no grammar here, or a source that is nested too deeply.
    pub fn parse(text: &str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Rust | Language::JavaScript => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let mut code = Self { text: text.to_owned(), language, entries: Vec::new() };
        code.add(&mut parser.parse(text, None)?.walk(), None, 0)?;
        Some(code)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor<'_>,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<usize> {
        let (node, id) = (cursor.node(), self.entries.len());
        let role = match role_of(if node.is_named() { node.kind() } else { "" }) {
            Role::For if self.is_python() => Role::ForEach,
            role => role,
        };
        self.entries.push(Entry {
            kind: node.kind().to_owned(),
            role,
            field: cursor.field_name().unwrap_or_default().to_owned(),
            is_named: node.is_named(),
            is_broken: node.has_error(),
            range: node.byte_range(),
            line: node.start_position().row + 1,
            parent,
            children: Vec::new(),
            end_id: 0,
        });
        if role != Role::Text && cursor.goto_first_child() {
            (depth < MOST_DEPTH).then_some(())?;
            loop {
                if !cursor.node().is_extra() || cursor.node().is_error() {
                    let child = self.add(cursor, Some(id), depth + 1)?;
                    self.entries[id].children.push(child);
                    // A comment after its last child is no part of it.
                    self.entries[id].range.end = self.entries[child].range.end;
                }
                if !cursor.goto_next_sibling() {
                    break;
                }
            }
            cursor.goto_parent();
        }
        self.entries[id].end_id = self.entries.len();
        Some(id)
    }

    pub(super) fn node(&self, id: usize) -> Node<'_> {
        Node { code: self, id }
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// The first spelling in Python, and the second in the other languages.
    pub(super) fn spelled<T>(&self, python: T, other: T) -> T {
        if self.is_python() { python } else { other }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub code: &'a Code,
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.code.entries[self.id]
    }

    /// The grammar's name for it.
    pub fn kind(self) -> &'a str {
        &self.entry().kind
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// What its parent calls it.
    pub fn field(self) -> &'a str {
        &self.entry().field
    }

    pub fn is_broken(self) -> bool {
        self.entry().is_broken
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.code.text[self.range()]
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn last_line(self) -> usize {
        self.line() + self.text().trim_end().matches('\n').count()
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.code.node(id))
    }

    pub fn parent_if(self, role: Role) -> Option<Self> {
        self.parent().filter(|parent| parent.is(role))
    }

    /// Itself, and then each node round it.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Itself, and all within it, in the order of the text.
    pub fn inwards(self) -> impl Iterator<Item = Self> + Clone {
        (self.id..self.entry().end_id).map(move |id| self.code.node(id))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end_id).contains(&other.id)
    }

    /// Its children, punctuation included.
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.entry().children.iter().map(move |&id| self.code.node(id))
    }

    /// Its children but for punctuation, keywords and operators.
    pub fn parts(self) -> Vec<Self> {
        self.tokens().filter(|child| child.entry().is_named).collect()
    }

    pub fn get(self, field: &str) -> Option<Self> {
        self.tokens().find(|child| child.field() == field)
    }

    pub fn operators(self) -> impl Iterator<Item = Self> {
        self.tokens().filter(|child| !child.entry().is_named)
    }

    /// The text of its first operator, or nothing.
    pub fn operator(self) -> &'a str {
        self.operators().next().map_or("", Self::text)
    }

    /// The left side, the operator and the right side of a binary operation or an assignment.
    pub fn sides(self) -> Option<(Self, &'a str, Self)> {
        let [left, right] = self.parts()[..] else { return None };
        matches!(self.role(), Role::Binary | Role::Assignment)
            .then(|| (left, self.operator(), right))
    }

    pub fn is_comparison(self) -> bool {
        self.is(Role::Binary) && ["<", "<=", ">", ">=", "==", "!="].contains(&self.operator())
    }

    pub fn is_logical(self) -> bool {
        self.is(Role::Binary) && ["and", "or", "&&", "||"].contains(&self.operator())
    }

    pub fn is_negation(self) -> bool {
        self.is(Role::Unary) && ["not", "!"].contains(&self.operator())
    }

    pub fn is_arithmetic(self) -> bool {
        self.is(Role::Binary) && ["+", "-", "*", "/", "//", "%", "**"].contains(&self.operator())
    }

    pub fn is_loop(self) -> bool {
        matches!(self.role(), Role::While | Role::For | Role::ForEach)
    }

    /// What is inside its parentheses.
    pub fn bare(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Role::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    /// Its value, if it is an integer with or without a minus.
    pub fn integer(self) -> Option<i64> {
        matches!(self.role(), Role::Number | Role::Unary)
            .then(|| self.text().parse().ok())
            .flatten()
    }

    /// The two parts of `array[index]`.
    pub fn indexed(self) -> Option<(Self, Self)> {
        let [array, index] = self.parts()[..] else { return None };
        let index =
            if index.kind() == "subscript_argument_list" { *index.parts().first()? } else { index };
        self.is(Role::Index).then_some((array, index))
    }

    /// `array[i][j]` as the array and its indexes. Any other node has no indexes.
    pub fn cell(self) -> (Self, Vec<Self>) {
        let Some((array, index)) = self.indexed() else { return (self, Vec::new()) };
        let (array, mut indexes) = array.cell();
        indexes.push(index);
        (array, indexes)
    }

    /// Whether an index or a member is taken of it.
    pub fn is_selected_from(self) -> bool {
        let is_base =
            |parent: Self| parent.range().start == self.range().start && self.field() != "name";
        self.parent().is_some_and(|it| {
            matches!(it.role(), Role::Index | Role::Member | Role::Call) && is_base(it)
        })
    }

    /// The name of the function or the method that it calls.
    pub fn callee(self) -> Option<Self> {
        let called = self.get("name").or(self.get("function")).filter(|_| self.is(Role::Call))?;
        called.inwards().last().filter(|name| name.is(Role::Name))
    }

    pub fn arguments(self) -> Vec<Self> {
        self.get("arguments")
            .filter(|it| it.is(Role::Arguments))
            .map(Self::parts)
            .unwrap_or_default()
    }

    /// The condition of a branch or a loop, without its parentheses.
    pub fn condition(self) -> Option<Self> {
        let condition = match self.role() {
            Role::Ternary if self.code.is_python() => self.parts().get(1).copied(),
            Role::If | Role::ElseIf | Role::While | Role::For | Role::Ternary => {
                self.get("condition")
            }
            _ if self.kind() == "if_clause" => self.parts().first().copied(),
            _ => None,
        };
        condition
            .map(Self::bare)
            .filter(|it| !it.is(Role::Parentheses) && !it.is(Role::Declaration))
    }

    /// The innermost function or lambda round it.
    pub fn function(self) -> Option<Self> {
        self.outwards().skip(1).find(|node| node.is(Role::Function) || node.is(Role::Lambda))
    }

    /// Its text with the texts of some nodes within it replaced. Those must not overlap.
    pub fn with(self, replacements: &[(Self, impl AsRef<str>)]) -> String {
        let mut replacements: Vec<_> = replacements.iter().collect();
        replacements.sort_by_key(|(node, _)| node.id);
        let (mut text, mut from) = (String::new(), self.range().start);
        for (node, new) in replacements {
            text += &self.code.text[from..node.range().start];
            text += new.as_ref();
            from = node.range().end;
        }
        text + &self.code.text[from..self.range().end]
    }

    /// Its text, in parentheses unless it binds as tightly as a name.
    pub fn operand(self) -> String {
        match self.role() {
            Role::Binary | Role::Ternary | Role::Assignment | Role::Lambda => {
                format!("({})", self.text())
            }
            _ if self.is_binding() => format!("({})", self.text()),
            _ => self.text().to_owned(),
        }
    }

    /// Whether it is Python's `name := value`, which binds more loosely than any operator.
    pub fn is_binding(self) -> bool {
        self.kind() == "named_expression"
    }
}
