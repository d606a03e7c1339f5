#include "report/document.hpp"

#include <utility>

namespace skirmish::app {

void Document::add(doc::Content content) { blocks_.push_back({std::move(content)}); }

void Document::add(const Document& more) { add_spoiler_if(false, more); }

void Document::add_spoiler_if(bool is_secret, const Document& more) {
  for (const Block& block : more.blocks_) {
    blocks_.push_back({block.content, block.is_spoiler || is_secret});
  }
}

void Document::verdict(Text text) {
  add(doc::Heading{doc::Heading::Level::verdict, std::move(text)});
}

void Document::section(Text text) {
  add(doc::Heading{doc::Heading::Level::section, std::move(text)});
}

void Document::subsection(Text text) {
  add(doc::Heading{doc::Heading::Level::subsection, std::move(text)});
}

void Document::paragraph(Text text) {
  if (!text.empty()) {
    add(doc::Paragraph{std::move(text)});
  }
}

void Document::fact(std::string_view label, Text text) {
  if (!text.empty()) {
    add(doc::Fact{std::string(label), std::move(text)});
  }
}

void Document::fix(Text text) {
  if (!text.empty()) {
    add(doc::Fact{"The fix", std::move(text), true});
  }
}

void Document::next_step(Action action, std::string_view argument) {
  add(NextStep{action, std::string(argument)});
}

std::vector<const doc::Content*> Document::blocks(Spoilers spoilers) const {
  std::vector<const doc::Content*> shown;
  for (const Block& block : blocks_) {
    if (!block.is_spoiler || spoilers == Spoilers::shown) {
      shown.push_back(&block.content);
    }
  }
  return shown;
}

}  // namespace skirmish::app
