#include "ui/manage/records_page.h"

#include "protocol/local_time.h"
#include "protocol/nightly_check.h"
#include "ui/manage/list_panel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tiffin::ui {

NightlyCheck lastCheckIn(const LiveView& view)
{
    const auto& checks = view.rows<NightlyCheck>();
    return checks.empty() ? NightlyCheck() : *checks.begin();
}

RecordsPage::RecordsPage(Client& client, QWidget* parent)
    : FormPage(tr("Nightly check"),
               tr("At 04:00 Tiffin works out statuses, ratings and balances again from their sources"),
               parent),
      m_client(client),
      m_verdict(new Label({}, TextStyle::Title)),
      m_extent(mutedLabel({}, TextStyle::Body)),
      m_problems(new Label),
      m_advice(mutedLabel(
          tr("The check changes nothing. Take a backup now, and keep the earlier ones until you know "
             "the cause."),
          TextStyle::Body)),
      m_refresher(this, 100ms, [this] { present(); })
{
    connect(addButton("checkNow", tr("Check now"), Icon::CheckCircle), &QPushButton::clicked, this, [this] {
        m_client.send(Actor::administrator(), AskForCheck{}, this, [this](const Result<Done>& reply) {
            if (!reply)
                toast().refuse(reply.error());
        });
    });
    m_verdict->setObjectName("checkVerdict");
    m_problems->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(16, 14, 16, 16);
    lines->setSpacing(8);
    for (auto* label : {m_verdict, m_extent, m_problems, m_advice}) {
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->addWidget(card);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Result"));
    speakItems(scroll, QAccessible::Pane, {});
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    sheet->setAutoFillBackground(false);
    body().addWidget(scroll, 1);
    column->setContentsMargins({});
    followRows<NightlyCheck>(m_refresher, client);
}

void RecordsPage::present()
{
    const auto check = lastCheckIn(m_client.view());
    const auto& city = m_client.view().city();
    const QLocale locale;
    const auto count = static_cast<int>(check.problems.size());
    if (check.startedAt || check.asked)
        m_verdict->setText(tr("Checking… Orders go on meanwhile."));
    else if (!check.finishedAt)
        m_verdict->setText(tr("No check has run yet"));
    else
        m_verdict->setText(count == 0 ? tr("The records agree")
                                      : tr("%n difference(s) found", nullptr, count));
    const bool stands = check.finishedAt && !check.startedAt && !check.asked;
    m_verdict->setTone(stands ? std::optional(count == 0 ? Tone::Good : Tone::Danger) : std::nullopt);
    m_extent->setText(
        check.finishedAt
            ? tr("Last checked on %1 at %2. Orders read: %3. Events read: %4.")
                  .arg(locale.toString(localTime(city, *check.finishedAt).date(), QLocale::LongFormat),
                       Wording::clock(*check.finishedAt, city), locale.toString(qlonglong{check.orders}),
                       locale.toString(qlonglong{check.events}))
            : tr("It runs by itself each night, or as soon as Tiffin is next started."));
    m_problems->setText(QStringList(check.problems.begin(), check.problems.end()).join(u'\n'));
    m_problems->setVisible(count > 0);
    m_advice->setVisible(count > 0);
}

} // namespace tiffin::ui
