#include "ui/dispatch/message_writer.h"

#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace tiffin::ui {

MessageWriter::MessageWriter(Desk& desk, const Draft& draft)
    : Proposer(desk),
      m_message{recipientsOf(draft, desk), draft.orders},
      m_text(new QLineEdit(draft.text)),
      m_phrases(new ChoiceList(28))
{
    m_text->setObjectName("message");
    m_text->setPlaceholderText(tr("Type a message, or choose one with ↓"));
    m_text->setAccessibleName(tr("Message"));
    m_text->setMaxLength(300);
    m_text->selectAll();
    m_phrases->setObjectName("choices");
    m_phrases->setAccessibleName(tr("Usual messages"));
    auto* line = new QHBoxLayout;
    line->setContentsMargins(14, 0, 14, 0);
    line->addWidget(m_text);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(line);
    column->addWidget(m_phrases, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setFocusProxy(m_text);
    listPhrases();
    connect(m_text, &QLineEdit::textChanged, this, &Proposer::changed);
    connect(m_text, &QLineEdit::textEdited, this, &MessageWriter::listPhrases);
}

void MessageWriter::listPhrases()
{
    SheetRows items;
    for (const auto& phrase :
         {tr("Please call the office."), tr("Is everything all right?"), tr("Please call the customer."),
          tr("The food is ready now."), tr("The kitchen is running late. Please wait."),
          tr("Please check that your page is open.")})
        items.push_back({.text = phrase, .act = [this, phrase] { m_text->setText(phrase); }});
    m_phrases->setChoices(std::move(items), -1);
}

void MessageWriter::propose(Listener answer)
{
    m_message.text = m_text->text().trimmed();
    if (m_message.text.isEmpty())
        return answer(EmptyState{Icon::Message, tr("Nothing to send yet"),
                                 tr("It stays on the courier's screen until they acknowledge it.")});
    Proposal proposal{m_message,
                      {calloutRow(m_message.text, Tone::Accent, Icon::Message), headingRow(tr("To"))}};
    QStringList names;
    for (const auto id : m_message.courierIds) {
        const auto* courier = m_desk.view().couriers().find(id);
        if (!courier)
            continue;
        auto& item = proposal.rows.emplace_back(Phrases::itemOf(*courier, m_desk));
        item.remark = courier->byVoice ? tr("To be read out") : tr("On their page");
        names << courier->name;
    }
    proposal.summary = tr("Wrote to %1.").arg(localList(names));
    answer(std::move(proposal));
}

void MessageWriter::keyPressEvent(QKeyEvent* event)
{
    m_phrases->takeKey(*event);
}

std::vector<CourierId> recipientsOf(const Draft& draft, const Desk& desk)
{
    if (draft.courier)
        return {*draft.courier};
    std::vector<CourierId> couriers;
    for (const auto id : draft.orders) {
        const auto* order = desk.view().orders().find(id);
        if (order && order->assignment == Assignment::Assigned &&
            std::ranges::count(couriers, *order->courierId) == 0)
            couriers.push_back(*order->courierId);
    }
    return couriers;
}

} // namespace tiffin::ui
