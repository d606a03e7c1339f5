#include "report/document.hpp"

#include <gmock/gmock.h>

#include "report/diagnostics.hpp"

namespace skirmish::app {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(ADocument, AlignsEachListOfFactsByItself) {
  Document document;
  document.section("1. step is broken");
  document.fact("The rule", "Go up first.");
  document.fact("Empty", "");
  document.fix("Sort them.");
  document.add(doc::Input{"#E#\n#G#\n"});
  document.fact("Right", "It stays.");
  EXPECT_EQ(as_text(document),
            "1. step is broken\n"
            "  The rule  Go up first.\n"
            "  The fix   Sort them.\n"
            "\n#E#\n#G#\n\n"
            "  Right  It stays.\n");
}

TEST(ADocument, LeavesOutOnlyWhatIsMarkedAsASpoiler) {
  Document secret;
  secret.fact("Right", "It gives 27730.");
  Document document;
  document.paragraph(phrase("It is {}, after {} rounds.",
                            spoiler(phrase("{} * 590", Text(Ink::good, "47")), "wrong"), 47));
  document.add_spoiler_if(true, secret);
  EXPECT_EQ(as_text(document), "It is 47 * 590, after 47 rounds.\n\n  Right  It gives 27730.\n");
  EXPECT_EQ(as_text(document, {}, Spoilers::hidden), "It is wrong, after 47 rounds.\n");
  EXPECT_THAT(as_html(document), AllOf(HasSubstr("590"), HasSubstr("27730")));
  EXPECT_THAT(as_html(document, Spoilers::hidden),
              AllOf(HasSubstr("wrong"), Not(HasSubstr("590")), Not(HasSubstr("27730"))));
}

TEST(ADocument, KeepsTheUsersTextAsTextInEveryBlock) {
  const std::string text = "<i>\"&\x1B[2J{}";
  Document document;
  document.verdict(phrase("{}{}", text, text));
  document.paragraph(text);
  document.fix(text);
  document.add(doc::Entry{text, {text}});
  document.add(doc::Table{"<", {text}, {{text}}});
  document.add(doc::Quotation{{text}});
  document.add(doc::Remark{text, {.message = text, .json_path = text, .suggestion = text}});
  EXPECT_THAT(as_text(document), Not(HasSubstr("\x1B")));
  document.next_step(Action::check, text);
  EXPECT_THAT(as_html(document), AllOf(HasSubstr("&lt;i&gt;&quot;&amp;"), Not(HasSubstr("<i>")),
                                       Not(HasSubstr("\x1B"))));
}

TEST(ANextStep, NamesAnOptionOnlyInATerminal) {
  Document document;
  document.next_step(Action::raise_budget);
  document.next_step(Action::quiz, "cave");
  EXPECT_THAT(as_text(document),
              AllOf(HasSubstr("add --budget STEPS."), HasSubstr(":\n  skirmish quiz cave\n")));
  EXPECT_THAT(as_html(document), HasSubstr(R"(data-action="quiz" data-argument="cave")"));
  for (int action = 0; action <= static_cast<int>(Action::write_page); ++action) {
    document.next_step(static_cast<Action>(action));
  }
  EXPECT_THAT(as_html(document), AllOf(HasSubstr(R"("write_page")"), Not(HasSubstr("--"))));
}

TEST(ARemark, MarksItsPlaceInThePageWhateverStandsBeforeIt) {
  const auto html_of = [](const grammar::Place& place) {
    const grammar::Diagnostic diagnostic = {.place = place};
    return as_html(document_of("input", {&diagnostic, 1}));
  };
  EXPECT_THAT(html_of({.excerpt = "#\u58C1?e\u0301", .caret_offset = 3}),
              HasSubstr("#\u58C1<span class=\"mark\">?</span>e\u0301<"));
  EXPECT_THAT(html_of({.excerpt = "##", .caret_offset = 2}),
              HasSubstr("##<span class=\"mark\"> </span><"));
}

}  // namespace
}  // namespace skirmish::app
