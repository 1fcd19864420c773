//! Turns the catalogue of messages, which is in Fluent, into a module for each file and a function for each message.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::{Result, about, files, stem};

/// A message's variables, in the order in which it first names them, each with whether it picks a plural.
type Variables<'a> = Vec<(&'a str, bool)>;

fn note<'a>(name: &'a str, is_count: bool, variables: &mut Variables<'a>) {
    match variables.iter_mut().find(|(known, _)| *known == name) {
        Some((_, counts)) => *counts |= is_count,
        None => variables.push((name, is_count)),
    }
}

/// The text, if the pattern has no variable.
fn plain(pattern: &Pattern<&str>) -> Option<String> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value }
        | PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => Some(value.to_string()),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(part).collect()
}

/// An expression that gives the pattern as a `String`.
fn formatted<'a>(pattern: &Pattern<&'a str>, variables: &mut Variables<'a>) -> Result<String> {
    if let Some(text) = plain(pattern) {
        return Ok(format!("String::from({text:?})"));
    }
    let (mut template, mut arguments) = (String::new(), String::new());
    for element in &pattern.elements {
        let argument = match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => {
                template += &value.replace('{', "{{").replace('}', "}}");
                continue;
            }
            PatternElement::Placeable { expression } => placed(expression, variables)?,
        };
        template += "{}";
        arguments += &format!(", {argument}");
    }
    Ok(match arguments.strip_prefix(", ").filter(|_| template == "{}") {
        Some(only) => format!("({only}).to_string()"),
        None => format!("format!({template:?}{arguments})"),
    })
}

fn placed<'a>(expression: &Expression<&'a str>, variables: &mut Variables<'a>) -> Result<String> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            note(id.name, false, variables);
            Ok(id.name.into())
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            note(id.name, true, variables);
            let mut arms = String::new();
            for variant in variants
                .iter()
                .filter(|variant| !variant.default)
                .chain(variants.iter().filter(|variant| variant.default))
            {
                let key = match variant.key {
                    _ if variant.default => "_",
                    VariantKey::NumberLiteral { value } => value,
                    VariantKey::Identifier { name: "one" } => "1",
                    VariantKey::Identifier { name } => {
                        return Err(format!("English has no plural form [{name}]"));
                    }
                };
                arms += &format!("{key} => {}, ", formatted(&variant.value, variables)?);
            }
            Ok(format!("match {}.0 {{ {arms}}}", id.name))
        }
        _ => Err("only variables, texts and plurals may stand in braces".into()),
    }
}

fn function(name: &str, pattern: &Pattern<&str>) -> Result<String> {
    if let Some(text) = plain(pattern) {
        return Ok(format!("pub fn {name}() -> &'static str {{ {text:?} }}"));
    }
    let (mut variables, mut parameters, mut counts) = (Variables::new(), String::new(), String::new());
    let body = formatted(pattern, &mut variables)?;
    for (variable, is_count) in variables {
        if is_count {
            parameters += &format!("{variable}: usize, ");
            counts += &format!("let {variable} = super::Grouped({variable} as u64); ");
        } else {
            parameters += &format!("{variable}: impl std::fmt::Display, ");
        }
    }
    Ok(format!("pub fn {name}({parameters}) -> String {{ {counts}{body} }}"))
}

/// The ids of `shop.ftl` begin with `shop-`, and `shop-open-for` becomes `shop::open_for`.
pub fn modules(folder: &Path) -> Result<String> {
    let mut code = String::new();
    for path in files(folder, "ftl") {
        let (text, topic) = (fs::read_to_string(&path).map_err(about(&path))?, stem(&path));
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start.min(text.len())].lines().count();
            about(&path)(format!("line {line}: {}", errors[0]))
        })?;
        let _ = writeln!(code, "pub mod {} {{", topic.replace('-', "_"));
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, prefix) = (message.id.name, format!("{topic}-"));
            let made = id.strip_prefix(&prefix).zip(message.value.as_ref()).map_or_else(
                || Err(format!("needs a text, and an id that begins with {prefix}")),
                |(name, pattern)| function(&format!("r#{}", name.replace('-', "_")), pattern),
            );
            let _ = writeln!(code, "    {}", made.map_err(|cause| about(&path)(format!("{id}: {cause}")))?);
        }
        code += "}\n";
    }
    Ok(code)
}

/// What the function of a message without plurals would give. `name` is its id with underscores.
pub fn look_up(file: &str, name: &str, values: &[String]) -> String {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(rest, _)| rest);
    let pattern = resource.body.iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name.replace('-', "_") == name => message.value.as_ref(),
        _ => None,
    });
    let (mut text, mut variables) = (String::new(), Variables::new());
    for element in pattern.iter().flat_map(|pattern| &pattern.elements) {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { expression } => {
                let variable = placed(expression, &mut variables).unwrap_or_default();
                let index = variables.iter().position(|(known, _)| *known == variable);
                text += index.and_then(|index| values.get(index)).map_or("", String::as_str);
            }
        }
    }
    text
}
