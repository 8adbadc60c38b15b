//! Writes a source with a switch at each site. Each edit has lines of its own there.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::layout::{Gap, indented};
use super::site::Site;
use super::syntax::{Code, Node, Role};
use crate::app::program::{Language, regex};

/// Some lines, with the edits that a compiler's error there may be due to.
pub(super) type Span = (RangeInclusive<usize>, Vec<usize>);

pub(super) struct Switch {
    pub site: usize,
    /// By the numbers of their edits, in order.
    pub alternatives: Vec<(usize, String)>,
}

/// How a language spells the parts of a prelude.
struct Words {
    prelude: &'static str,
    edit: &'static str,
    burn: &'static str,
}

fn words(language: Language) -> Words {
    match language {
        Language::Python => Words {
            prelude: include_str!("preludes/edits.py"),
            edit: "_banrye_edit",
            burn: "_banrye_burn()",
        },
        Language::Java => Words {
            prelude: include_str!("preludes/BanryeEdits.java"),
            edit: "BanryeEdits.edit",
            burn: "BanryeEdits.burn()",
        },
        _ => Words {
            prelude: include_str!("preludes/edits.h"),
            edit: "banrye_edit",
            burn: "BANRYE_BURN()",
        },
    }
}

/// The source with its switches.
pub(super) fn write(code: &Code, switches: &BTreeMap<Site, Switch>) -> (String, Vec<Span>) {
    let mut writer =
        Writer { code, switches, text: String::new(), line: 1, depth: 0, spans: Vec::new() };
    writer.file();
    (writer.text, writer.spans)
}

struct Writer<'a> {
    code: &'a Code,
    switches: &'a BTreeMap<Site, Switch>,
    text: String,
    line: usize,
    /// Of the indentation, which only Python needs.
    depth: usize,
    spans: Vec<Span>,
}

impl<'a> Writer<'a> {
    fn put(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.text += text;
    }

    fn new_line(&mut self, text: &str) {
        self.put(&format!("\n{}{text}", " ".repeat(self.depth)));
    }

    /// Writes the body of a branch, in braces or indented.
    fn nested(&mut self, write: impl FnOnce(&mut Self)) {
        self.put(self.code.spelled("", "{"));
        self.depth += 1;
        write(self);
        self.depth -= 1;
        if !self.code.is_python() {
            self.new_line("}");
        }
    }

    fn branch(
        &mut self,
        condition: &str,
        yes: impl FnOnce(&mut Self),
        no: Option<&dyn Fn(&mut Self)>,
    ) {
        self.new_line(&self.code.spelled(format!("if {condition}:"), format!("if ({condition}) ")));
        self.nested(yes);
        if let Some(no) = no {
            self.new_line(self.code.spelled("else:", "else "));
            self.nested(no);
        }
    }

    /// Notes that errors in what `write` writes after the present line may be due to these edits.
    fn blaming(&mut self, edits: impl IntoIterator<Item = usize>, write: impl FnOnce(&mut Self)) {
        let first = self.line + 1;
        write(self);
        self.spans.push((first..=self.line, edits.into_iter().collect()));
    }

    fn file(&mut self) {
        let (root, prelude) = (self.code.root(), words(self.code.language).prelude);
        match self.code.language {
            Language::Python => {
                let future =
                    root.parts().into_iter().filter(|it| it.kind() == "future_import_statement");
                future.for_each(|it| self.new_line(it.text()));
                self.new_line(prelude);
                self.statements(root);
            }
            Language::Java => {
                self.node(root);
                self.new_line(prelude);
            }
            _ => {
                self.put(prelude);
                self.node(root);
            }
        }
        self.put("\n");
    }

    fn guard(&self, switch: &Switch) -> String {
        match (self.code.language, switch.site) {
            (Language::Python, site) => format!("{site} in _banrye_sites and _banrye_at({site})"),
            (Language::Java, site) => format!("BanryeEdits.at({site})"),
            (_, site) => format!("BANRYE_AT({site})"),
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match self.switches.get(&Site::Expression(node.id)) {
            _ if node.is_body() => self.body(node),
            Some(switch) => self.expression(node, switch),
            None if self.code.is_python()
                && node.is(Role::Function)
                && node.parent_if(Role::Block).is_some() =>
            {
                self.function(node)
            }
            None => self.statement(node),
        }
    }

    /// Switches make Python several times as slow, so a function has them only in a run that needs them.
    fn function(&mut self, function: Node<'a>) {
        let within = self.switches.iter().filter(|it| function.contains(it.0.node(self.code)));
        let sites: String = within.map(|it| format!("{}, ", it.1.site)).collect();
        let write = |this: &mut Self| {
            this.new_line("");
            this.statement(function);
        };
        if sites.is_empty() {
            return write(self);
        }
        let without_switches = |this: &mut Self| {
            let switches = std::mem::replace(&mut this.switches, const { &BTreeMap::new() });
            write(this);
            this.switches = switches;
        };
        self.branch(
            &format!("_banrye_sites.isdisjoint(({sites}))"),
            without_switches,
            Some(&write),
        );
    }

    /// Writes any node, behind its switch if it is a statement with one.
    fn statement(&mut self, node: Node<'a>) {
        let Some(switch) = self.switches.get(&Site::Statement(node.id)) else {
            return self.children(node);
        };
        let original = |this: &mut Self| {
            this.new_line("");
            this.children(node);
        };
        let write = |this: &mut Self| {
            this.branch(
                &this.guard(switch),
                |this| this.choose_statement(&switch.alternatives),
                Some(&original),
            )
        };
        if self.code.is_python() { write(self) } else { self.nested(write) }
    }

    /// A binary search for the edit of this run.
    fn choose_statement(&mut self, alternatives: &[(usize, String)]) {
        let Words { edit, burn, .. } = words(self.code.language);
        if let [(number, text)] = alternatives {
            static LOOP: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^(\s*while)\b ?(\(?)"));
            let burning = self.code.spelled(format!("$1 {burn} and $2"), format!("$1 ({burn} && "));
            // Nothing can stand before Python's `name := value`.
            let text =
                if text.contains(":=") { text.into() } else { LOOP.replace_all(text, burning) };
            return self.blaming([*number], |this| {
                this.new_line(&indented(&text, &" ".repeat(this.depth)))
            });
        }
        let (low, high) = alternatives.split_at(alternatives.len() / 2);
        let higher = |this: &mut Self| this.choose_statement(high);
        self.branch(
            &format!("{edit} < {}", high[0].0),
            |this| this.choose_statement(low),
            Some(&higher),
        );
    }

    fn expression(&mut self, node: Node<'a>, switch: &'a Switch) {
        // In C++, the conditions of one switch may have no type in common but `bool`.
        let is_condition = node.outwards().skip(1).take(3).any(|it| it.condition() == Some(node));
        let open = if is_condition && !self.code.is_python() && !self.code.is_java() {
            "!!("
        } else {
            "("
        };
        let original = |this: &mut Self| {
            this.new_line(open);
            this.children(node);
            this.put(")");
        };
        self.blaming(switch.alternatives.iter().map(|it| it.0), |this| {
            this.ternary(
                &this.guard(switch),
                &|this| this.choose_expression(open, &switch.alternatives),
                &original,
            );
        });
    }

    fn ternary(&mut self, condition: &str, yes: &dyn Fn(&mut Self), no: &dyn Fn(&mut Self)) {
        self.put("(");
        if !self.code.is_python() {
            self.new_line(&format!("{condition} ?"));
        }
        yes(self);
        self.new_line(&self.code.spelled(format!("if {condition} else "), ":".to_owned()));
        no(self);
        self.new_line(")");
    }

    fn choose_expression(&mut self, open: &str, alternatives: &[(usize, String)]) {
        if let [(number, text)] = alternatives {
            return self.blaming([*number], |this| this.new_line(&format!("{open}{text})")));
        }
        let (low, high) = alternatives.split_at(alternatives.len() / 2);
        let condition = format!("{} < {}", words(self.code.language).edit, high[0].0);
        self.ternary(&condition, &|this| this.choose_expression(open, low), &|this| {
            this.choose_expression(open, high)
        });
    }

    fn body(&mut self, body: Node<'a>) {
        let owner = body.parent().unwrap_or(body);
        let is_function = owner.is(Role::Function);
        // Only a list that grows makes a Python `for` endless.
        let may_not_end = owner.is_loop()
            && !(self.code.is_python() && owner.get("right").is_some_and(|it| !it.is(Role::Name)));
        let is_called_early = owner.kind() == "constructor_declaration"
            || owner.text().trim_start_matches("static ").starts_with("constexpr");
        let write = |this: &mut Self| {
            if (may_not_end || is_function) && !is_called_early {
                this.new_line(&format!(
                    "{}{}",
                    words(this.code.language).burn,
                    this.code.spelled("", ";")
                ));
            }
            this.statements(body);
        };
        let has_value = owner.kind() == "method_declaration"
            && owner.get("type").is_some_and(|it| it.text() != "void");
        let within =
            self.switches.iter().filter(|it| is_function && body.contains(it.0.node(self.code)));
        let edits: Vec<_> = within.flat_map(|it| &it.1.alternatives).map(|it| it.0).collect();
        // An error that is in no edit's own text, as for Java's "code too large", drops them all.
        let first = self.line;
        self.nested(|this| match has_value {
            // Java wants no way to the end of a method that has a value, which an edit may open.
            true => {
                this.branch("true", write, None);
                this.new_line("throw new Error();");
            }
            false => write(this),
        });
        self.spans.push((first.saturating_sub(1)..=self.line, edits));
    }

    fn statements(&mut self, body: Node<'a>) {
        let statements = body.statements();
        for place in 0..=statements.len() {
            if let Some(switch) = self.switches.get(&Site::Gap(Gap { body: body.id, place })) {
                self.blaming(switch.alternatives.iter().map(|it| it.0), |this| {
                    this.branch(
                        &this.guard(switch),
                        |this| this.choose_statement(&switch.alternatives),
                        None,
                    );
                });
            }
            let Some(&statement) =
                statements.get(place).filter(|it| it.kind() != "future_import_statement")
            else {
                continue;
            };
            self.new_line("");
            if statement == body { self.statement(statement) } else { self.node(statement) }
        }
    }

    /// Copies a node's text, with the switches within it.
    fn children(&mut self, node: Node<'a>) {
        let (text, is_python) = (&self.code.text, self.code.is_python());
        if is_python && node.is(Role::Block) {
            return self.nested(|this| this.statements(node));
        }
        let mut from = node.range().start;
        for child in node.tokens() {
            let is_clause = child.kind().ends_with("_clause")
                && child.starts_line()
                && child.inwards().any(|it| it.is(Role::Block));
            if is_python && (is_clause || node.kind() == "decorated_definition") {
                self.new_line("");
            } else if !(is_python && child.is(Role::Block)) {
                self.put(&text[from..child.range().start]);
            }
            self.node(child);
            from = child.range().end;
        }
        self.put(&text[from..node.range().end]);
        // Java wants a variable set on every way to its use, and an edit may drop one of those.
        let declaration = node.parent().filter(|it| {
            it.kind() == "local_variable_declaration" && !it.text().starts_with("final")
        });
        if let Some(ty) = declaration
            .and_then(|it| it.get("type"))
            .filter(|_| node.field() == "declarator" && node.parts().len() == 1)
        {
            self.put(match ty.text() {
                "int" | "long" | "char" | "short" | "byte" | "double" | "float" => " = 0",
                "boolean" => " = false",
                "var" => "",
                _ => " = null",
            });
        }
    }
}
