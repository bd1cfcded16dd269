#include "ui/setup/welcome_page.h"

#include "core/language.h"
#include "ui/forms/form_dialog.h"
#include "ui/setup/choice_button.h"
#include "ui/setup/path_field.h"
#include "ui/setup/step_rail.h"
#include "ui/widgets/label.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {
namespace {

class LogoTile : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintLogo(painter, rect());
    }
};

ChoiceButton* makeChoice(const char* name, Icon icon, const QString& title, const QString& detail,
                         ChoiceButton::Look look = ChoiceButton::Look::Card)
{
    auto* button = new ChoiceButton(icon, title, detail, look);
    button->setObjectName(name);
    return button;
}

QPushButton* makeLanguageButton()
{
    const auto& spoken = *std::ranges::find(languages(), spokenLanguage(), &Language::code);
    auto* button = new QPushButton(themedIcon(Icon::Globe), Wording::dotted({spoken.name, spoken.credit}));
    button->setObjectName("language");
    button->setAccessibleName(WelcomePage::tr("Language"));
    setVariant(button, Variant::Quiet);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(makeLanguageActions(button));
    return button;
}

QBoxLayout* makeWelcomeColumn(QWidget* holder, int width)
{
    holder->setFixedWidth(width);
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(8);
    return column;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent), m_recent(new QWidget)
{
    auto* create = makeChoice("newWorkspace", Icon::Plus, tr("Set up a new workspace"),
                              tr("Your city, restaurants and couriers, ready for real orders"),
                              ChoiceButton::Look::Leading);
    auto* open = makeChoice("openWorkspace", Icon::Folder, tr("Open a workspace"),
                            tr("A file on this computer, or a PostgreSQL database"));
    auto* demo = makeChoice("demo", Icon::Play, tr("Try the demo"),
                            tr("A simulated dinner rush, where nothing is saved"));
    auto* ways = new QWidget;
    m_choices = makeWelcomeColumn(ways, 460);
    m_choices->addWidget(create);
    m_choices->addWidget(open);
    m_choices->addWidget(demo);
    m_choices->addStretch();
    makeWelcomeColumn(m_recent, 340)->setSpacing(2);
    setFocusProxy(create);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(36);
    columns->addWidget(ways);
    columns->addWidget(m_recent);
    auto* block = new QVBoxLayout;
    block->setSpacing(28);
    block->addStretch(2);
    block->addLayout(makeHeading());
    block->addLayout(columns);
    block->addWidget(makeLanguageButton(), 0, Qt::AlignLeft);
    block->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addLayout(block);
    row->addStretch();

    connect(create, &ChoiceButton::clicked, this, &WelcomePage::newAsked);
    connect(open, &ChoiceButton::clicked, this, &WelcomePage::askForWorkspace);
    connect(demo, &ChoiceButton::clicked, this, &WelcomePage::demoAsked);
    listRecent();
}

QAbstractButton* WelcomePage::addChoice(const char* name, Icon icon, const QString& title,
                                        const QString& detail)
{
    auto* button = makeChoice(name, icon, title, detail);
    const int place = m_choices->count() - 2;
    m_choices->insertWidget(place, button);
    return button;
}

void WelcomePage::listRecent()
{
    auto* column = static_cast<QBoxLayout*>(m_recent->layout());
    while (const auto item = std::unique_ptr<QLayoutItem>(column->takeAt(0))) {
        if (auto* old = item->widget()) {
            old->hide();
            old->deleteLater();
        }
    }
    const auto workspaces = recentWorkspaces();
    auto* heading = mutedLabel(tr("Recent"), TextStyle::Heading);
    heading->setContentsMargins(9, 0, 9, 6);
    column->addWidget(heading);
    for (const auto& workspace : workspaces)
        column->addWidget(makeRecentRow(workspace));
    column->addStretch();
    m_recent->setHidden(workspaces.empty());
}

QLayout* WelcomePage::makeHeading()
{
    auto* logo = new LogoTile;
    logo->setFixedSize(54, 54);
    auto* title = new Label(tr("Welcome to Tiffin"));
    title->setFont(fontOf(24, QFont::DemiBold));
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(title);
    lines->addWidget(mutedLabel(tr("Take orders and dispatch them, from one computer."), TextStyle::Body));
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(lines);
    return row;
}

QWidget* WelcomePage::makeRecentRow(const RecentWorkspace& workspace)
{
    auto* open = makeChoice("recentWorkspace", Icon::Pin, workspace.cityName, workspace.database,
                            ChoiceButton::Look::Row);
    open->setToolTip(plainToolTip(workspace.database));
    auto* forget = new QPushButton(themedIcon(Icon::Close), {});
    forget->setObjectName("forgetWorkspace");
    forget->setToolTip(tr("Take it off this list. The workspace itself stays."));
    forget->setAccessibleName(tr("Take %1 off the list").arg(workspace.cityName));
    setVariant(forget, Variant::Quiet);
    connect(open, &ChoiceButton::clicked, this, [this, workspace] { emit openAsked(workspace.database); });
    connect(forget, &QPushButton::clicked, this, [this, workspace] {
        forgetWorkspace(workspace.database);
        setFocus();
        listRecent();
    });

    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(open, 1);
    row->addWidget(forget);
    return holder;
}

void WelcomePage::askForWorkspace()
{
    auto* dialog = new FormDialog(tr("Open a workspace"), tr("Open"), this);
    dialog->form().setLabelWidth(70);
    auto* file = dialog->form().addRow(
        tr("Workspace"),
        new PathField("workspaceToOpen", PathField::Purpose::Open, tr("Tiffin workspaces (*.db)")),
        tr("Its file, or a postgresql:// URL."));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, file] {
        if (!dialog->form().check(!file->path().isEmpty(), file, tr("Choose the workspace's file.")))
            return;
        dialog->accept();
        emit openAsked(file->path());
    });
    dialog->open();
    file->setFocus();
}

} // namespace tiffin::ui
