//! The places at which one build can switch between the source and its edits.

use super::edit::{Change, Edit};
use super::layout::Gap;
use super::syntax::{Code, Node, Role};
use crate::app::program::Language;

/// Nodes go by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Site {
    /// Another statement, or none, can run in its place.
    Statement(usize),
    /// A condition, or the value in a declaration, which cannot be put into a branch.
    Expression(usize),
    Gap(Gap),
}

impl Site {
    /// The innermost site that holds a node.
    pub fn of(node: Node<'_>) -> Option<Self> {
        for it in node.outwards() {
            if it.is_statement() || it == node && it.is(Role::Function) && it.code.is_python() {
                return is_switchable(it).then_some(Self::Statement(it.id));
            } else if is_expression_site(it) {
                return is_switchable(it).then_some(Self::Expression(it.id));
            } else if matches!(
                it.role(),
                Role::Declaration | Role::Block | Role::Function | Role::Class
            ) {
                break;
            }
        }
        None
    }

    /// A gap's site, unless nothing can stand or run there.
    pub fn at(code: &Code, gap: Gap) -> Option<Self> {
        let (body, statements) = (code.node(gap.body), code.node(gap.body).statements());
        let (before, after) = statements.split_at(gap.place);
        let must_come_first = |it: &Node<'_>| {
            [
                "global_statement",
                "nonlocal_statement",
                "future_import_statement",
                "explicit_constructor_invocation",
            ]
            .contains(&it.kind())
        };
        // Among imports and definitions, nothing is missing.
        let is_heading =
            body.parent().is_none() && before.last().is_none_or(|it| !it.is_statement());
        let is_open =
            !before.last().is_some_and(|it| it.leaves()) && !after.iter().any(must_come_first);
        (is_open && !is_heading && is_switchable(body)).then_some(Self::Gap(gap))
    }

    pub fn node(self, code: &Code) -> Node<'_> {
        let (Self::Statement(id) | Self::Expression(id) | Self::Gap(Gap { body: id, .. })) = self;
        code.node(id)
    }
}

fn is_switchable(node: Node<'_>) -> bool {
    let is_outside = node.function().is_none();
    let is_constant = |it: Node<'_>| {
        let head = it.text().split(['=', '(']).next().unwrap_or_default();
        let is_scalar = !head.contains('[') && !head.contains('<');
        head.contains("constexpr")
            || it.is(Role::Declaration) && head.contains("const ") && is_scalar
    };
    let is_compiled_in = match node.code.language {
        Language::C if is_outside => true,
        Language::C | Language::Cpp => node
            .outwards()
            .filter(|it| it.is(Role::Declaration) || it.is(Role::Function))
            .any(is_constant),
        _ => false,
    };
    let is_broken = node.is_broken() && node.parent().is_some()
        || node.outwards().any(|it| it.kind() == "ERROR");
    !is_compiled_in && !is_broken
}

fn is_expression_site(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let owner = node.outwards().skip(1).find(|it| !it.is(Role::Parentheses));
    if owner.is_some_and(|it| {
        (it.is_statement() || it.is(Role::ElseIf)) && it.condition() == Some(node)
    }) {
        return true;
    }
    if parent.is(Role::ForEach) {
        return ["right", "value"].contains(&node.field());
    }
    let is_list = |it: Node<'_>| it.is(Role::Items) || it.is(Role::Arguments);
    let value = node.outwards().find(|it| !it.parent().is_some_and(is_list)).unwrap_or(node);
    let is_declared = value.field() == "value"
        && value.parent().is_some_and(|it| it.kind().ends_with("_declarator"));
    let is_lambda_body = node.code.is_java() && parent.is(Role::Lambda) && node.field() == "body";
    let is_token = !parent.parts().contains(&node);
    (is_declared && !is_list(node) && !is_token || is_lambda_body)
        && !node.is(Role::Block)
        && !node.is(Role::Lambda)
}

impl Edit {
    /// Its sites, each with the text that it has there, written at the left margin.
    pub(super) fn alternatives(&self, code: &Code) -> Vec<(Site, String)> {
        let (mut alternatives, mut replacements) = (Vec::new(), Vec::new());
        for change in &self.changes {
            match change {
                Change::Insert(gap, text) => alternatives.push((Site::Gap(*gap), text.clone())),
                Change::Remove(id) => {
                    alternatives.push((Site::Statement(*id), code.spelled("pass", "").to_owned()))
                }
                Change::Replace(id, text) => replacements.push((code.node(*id), text)),
            }
        }
        // The outermost go first, and take the replacements of any site within them.
        let mut sites: Vec<_> = replacements.iter().filter_map(|it| Site::of(it.0)).collect();
        sites.sort_by_key(|site| site.node(code).id);
        for site in sites {
            let node = site.node(code);
            let within: Vec<_> = replacements.extract_if(.., |it| node.contains(it.0)).collect();
            if !within.is_empty() {
                alternatives.push((site, node.unindented(&node.with(&within))));
            }
        }
        alternatives
    }
}
