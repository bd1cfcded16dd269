#include "ui/manage/options_field.h"

#include "ui/forms/form.h"
#include "ui/forms/money_field.h"
#include "ui/forms/page.h"
#include "ui/manage/fields.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

constexpr int mostChoices = 99;

QLineEdit* makeNameLine(const char* objectName, const QString& text, const QString& prompt)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(objectName);
    line->setPlaceholderText(prompt);
    line->setAccessibleName(prompt);
    return line;
}

QPushButton* makeDropButton(const char* objectName, Icon icon, const QString& tip)
{
    auto* button = makeFormButton(objectName, {}, icon, Variant::Quiet);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

QWidget* lineOfParts(std::initializer_list<QWidget*> parts)
{
    auto* line = sideBySide(parts);
    static_cast<QBoxLayout*>(line->layout())->setStretch(0, 1);
    return line;
}

} // namespace

class OptionGroupBox : public QWidget {
    Q_OBJECT

public:
    OptionGroupBox(const OptionGroup& group, Currency currency)
        : m_currency(currency),
          m_name(makeNameLine("groupName", group.name, tr("Group, such as Size"))),
          m_least(makeNumberField("least", 0, std::max(mostChoices, group.least))),
          m_most(makeNumberField("most", 1, std::max(mostChoices, group.most))),
          m_drop(makeDropButton("removeGroup", Icon::Trash, tr("Remove this group"))),
          m_add(makeFormButton("addOption", tr("Add an option"), Icon::Plus, Variant::Quiet)),
          m_column(new QVBoxLayout(this))
    {
        setVariant(this, Variant::Card);
        setFocusProxy(m_name);
        m_name->setFont(fontOf(TextStyle::Strong));
        m_least->setValue(group.least);
        m_most->setValue(group.most);
        m_least->setAccessibleName(tr("Least choices"));
        m_most->setAccessibleName(tr("Most choices"));
        for (auto* count : {m_least, m_most})
            count->setFixedWidth(56);
        m_column->setContentsMargins(8, 8, 0, 4);
        m_column->setSpacing(6);
        m_column->addWidget(lineOfParts({m_name, mutedLabel(tr("Choose")), m_least,
                                         mutedLabel(tr("to", "as in: choose 1 to 3")), m_most, m_drop}));
        m_column->addWidget(m_add, 0, Qt::AlignLeft);
        for (const auto& option : group.options)
            addOption(option);
        connect(m_drop, &QPushButton::clicked, this, [this] { delete this; }, Qt::QueuedConnection);
        connect(m_add, &QPushButton::clicked, this, [this] {
            addOption({});
            m_options.back().name->setFocus();
        });
    }

    Result<OptionGroup> group() const
    {
        OptionGroup group{m_name->text().trimmed(), m_least->value(), m_most->value()};
        for (const auto& line : m_options) {
            const auto name = line.name->text().trimmed();
            const auto price = line.price->amount();
            if (!price)
                return Error{ErrorCode::Invalid,
                             tr("“%1” is not a price. %2").arg(line.price->text(), line.price->advice())};
            if (!name.isEmpty() || price->minor != 0)
                group.options.push_back({name, *price});
        }
        return group;
    }

private:
    struct Line {
        QLineEdit* name;
        MoneyField* price;
        QPushButton* drop;
    };

    void addOption(const DishOption& option)
    {
        const Line line{makeNameLine("optionName", option.name, tr("Option, such as Large")),
                        new MoneyField(m_currency),
                        makeDropButton("removeOption", Icon::Close, tr("Remove this option"))};
        line.price->setObjectName("optionPrice");
        line.price->setAccessibleName(tr("Added to the price"));
        if (option.price.minor != 0)
            line.price->setAmount(option.price);
        auto* row = lineOfParts({line.name, mutedLabel("+"), line.price, line.drop});
        m_column->insertWidget(m_column->count() - 1, row);
        m_options.push_back(line);
        connect(line.drop, &QPushButton::clicked, this, [this, row, name = line.name] {
            std::erase_if(m_options, [&](const Line& other) { return other.name == name; });
            row->hide();
            row->deleteLater();
        });
    }

    Currency m_currency;
    QLineEdit* m_name;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QPushButton* m_drop;
    QPushButton* m_add;
    QBoxLayout* m_column;
    std::vector<Line> m_options;
};

OptionsField::OptionsField(Currency currency)
    : m_currency(currency),
      m_boxes(new QVBoxLayout(this)),
      m_add(makeFormButton("addGroup", tr("Add sizes, extras or other choices"), Icon::Plus))
{
    m_boxes->setContentsMargins({});
    m_boxes->setSpacing(8);
    m_boxes->addWidget(m_add, 0, Qt::AlignLeft);
    connect(m_add, &QPushButton::clicked, this, [this] {
        addGroup({.options = {{}, {}}});
        boxes().back()->setFocus();
    });
}

void OptionsField::addGroup(const OptionGroup& group)
{
    auto* box = new OptionGroupBox(group, m_currency);
    m_boxes->insertWidget(m_boxes->count() - 1, box);
}

Result<std::vector<OptionGroup>> OptionsField::groups() const
{
    std::vector<OptionGroup> all;
    for (const auto* box : boxes()) {
        auto group = box->group();
        TIFFIN_TRY(group);
        if (!group->name.isEmpty() || !group->options.empty())
            all.push_back(std::move(*group));
    }
    return all;
}

std::vector<OptionGroupBox*> OptionsField::boxes() const
{
    const auto found = findChildren<OptionGroupBox*>(Qt::FindDirectChildrenOnly);
    return {found.begin(), found.end()};
}

} // namespace tiffin::ui

#include "options_field.moc"
