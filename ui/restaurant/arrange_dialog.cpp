#include "ui/restaurant/arrange_dialog.h"

#include "core/local_text.h"
#include "ui/forms/page.h"
#include "ui/manage/dish_dialog.h"
#include "ui/manage/list_panel.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

ArrangeDialog::ArrangeDialog(Client& client, RestaurantId restaurant, QWidget* parent)
    : FormDialog(tr("Arrange the menu"), tr("Done"), parent),
      m_client(client),
      m_restaurant(restaurant),
      m_categories(new RecordTable({{tr("Category")}, {tr("Dishes"), 90, Qt::AlignRight}})),
      m_dishes(new RecordTable({{tr("Dish")}, {tr("Price"), 100, Qt::AlignRight}})),
      m_refresher(this, 100ms, [this] { refresh(); })
{
    setObjectName("arrangeDialog");
    setMinimumWidth(760);
    cancelButton().hide();
    addParagraph(
        tr("Waiters and guests see the menu in this order. Alt+Up and Alt+Down move the chosen row."));
    auto* rename = makeFormButton("renameCategory", tr("Rename"), Icon::Edit);
    m_categories->setAccessibleName(tr("Categories"));
    m_categories->setEmptyState({Icon::Menu, tr("No dishes yet"), tr("Add some in the Menu tab first.")});
    m_dishes->setAccessibleName(tr("Dishes"));
    auto* lists = new QWidget;
    auto* row = new QHBoxLayout(lists);
    row->setContentsMargins({});
    row->setSpacing(16);
    row->addWidget(makeList(m_categories, "categories", {rename}), 4);
    row->addWidget(makeList(m_dishes, "dishes", {}), 5);
    form().addWide(lists);

    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    connect(rename, &QPushButton::clicked, this, &ArrangeDialog::askToRename);
    connect(m_categories, &RecordTable::opened, this, &ArrangeDialog::askToRename);
    connect(m_categories, &RecordTable::chosenChanged, this, &ArrangeDialog::listDishes);
    followRows<Dish>(m_refresher, client);
}

QWidget* ArrangeDialog::makeList(RecordTable* table, const char* name,
                                 std::initializer_list<QPushButton*> more)
{
    table->setObjectName(name);
    table->setSortingEnabled(false);
    table->setFixedHeight(340);
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    auto* tools = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(table);
    column->addLayout(tools);
    for (const int step : {-1, 1}) {
        const auto id = QByteArray(name) + (step < 0 ? "Up" : "Down");
        auto* button = makeFormButton(id.constData(), step < 0 ? tr("Up") : tr("Down"),
                                      step < 0 ? Icon::ArrowUp : Icon::ArrowDown);
        connect(button, &QPushButton::clicked, this, [this, table, step] { move(table, step); });
        list->addAction({}, Qt::ALT | (step < 0 ? Qt::Key_Up : Qt::Key_Down), button, &QPushButton::click)
            ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        tools->addWidget(button);
    }
    for (auto* button : more)
        tools->addWidget(button);
    tools->addStretch();
    return list;
}

void ArrangeDialog::refresh()
{
    // Until its moves are answered, the dialog is ahead of the view.
    if (m_unanswered == 0) {
        m_menu.clear();
        for (const auto* dish : menuOf(m_client.view(), m_restaurant)) {
            if (m_menu.empty() || m_menu.back().name != dish->category)
                m_menu.push_back({dish->category});
            m_menu.back().dishes.push_back(dish->id);
        }
    }
    std::vector<RecordRow> rows;
    for (const auto& [name, dishes] : m_menu) {
        const auto id = m_ids.try_emplace(name, std::ssize(m_ids) + 1).first->second;
        rows.push_back({id,
                        {name.isEmpty() ? RecordCell{tr("No category"), Tone::Neutral} : RecordCell{name},
                         {localNumber(std::ssize(dishes)), Tone::Neutral}}});
    }
    m_categories->setRows(std::move(rows));
    if (!m_categories->chosen() && !m_menu.empty())
        m_categories->choose(m_categories->records().idAt(0));
    listDishes();
}

void ArrangeDialog::listDishes()
{
    std::vector<RecordRow> rows;
    if (const auto* category = chosenCategory()) {
        for (const auto id : category->dishes) {
            if (const auto* dish = m_client.view().dishes().find(id))
                rows.push_back({id.value, {{dish->name}, {Wording::money(dish->price), Tone::Neutral}}});
        }
    }
    m_dishes->setRows(std::move(rows));
}

ArrangeDialog::Category* ArrangeDialog::chosenCategory()
{
    const auto found = std::ranges::find_if(m_menu, [this](const Category& category) {
        return m_ids.contains(category.name) && m_ids.at(category.name) == m_categories->chosen();
    });
    return found == m_menu.end() ? nullptr : &*found;
}

void ArrangeDialog::move(const RecordTable* table, int step)
{
    auto* category = chosenCategory();
    const int from = table->records().rowOf(table->chosen().value_or(0));
    if (!category || from < 0 || from + step < 0 || from + step >= table->records().rowCount())
        return;
    if (table == m_categories)
        std::swap(m_menu.at(from), m_menu.at(from + step));
    else
        std::swap(category->dishes.at(from), category->dishes.at(from + step));

    ArrangeMenu command{m_restaurant};
    for (const auto& [name, dishes] : m_menu)
        command.dishIds.insert(command.dishIds.end(), dishes.begin(), dishes.end());
    ++m_unanswered;
    m_client.send(Actor::restaurant(m_restaurant), std::move(command), this,
                  [this](const Result<Done>& reply) {
                      --m_unanswered;
                      refuse(reply ? QString() : reply.error().message);
                      m_refresher.refreshNow();
                  });
    refresh();
}

void ArrangeDialog::askToRename()
{
    const auto* category = chosenCategory();
    if (!category)
        return;
    auto* dialog = new FormDialog(tr("Rename the category"), tr("Rename"), this);
    auto* name = dialog->form().addText("name", tr("Name"), category->name,
                                        tr("The name of another category joins the two."));
    name->selectAll();
    connect(dialog, &FormDialog::submitted, this, [this, dialog, name, former = category->name] {
        dialog->send(m_client, Actor::restaurant(m_restaurant),
                     RenameCategory{m_restaurant, former, name->text()}, [this, name](Done) {
                         refresh();
                         if (const auto renamed = m_ids.find(name->text().trimmed()); renamed != m_ids.end())
                             m_categories->choose(renamed->second);
                     });
    });
    dialog->open();
}

} // namespace tiffin::ui
