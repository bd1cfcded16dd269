#include "ui/sharing/account_dialog.h"

#include "protocol/credentials.h"
#include "ui/sharing/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tiffin::ui {
namespace {

template <class RowId>
std::optional<RowId> chosenIn(const QComboBox* choice, bool wanted)
{
    const RowId id{choice->currentData().toLongLong()};
    return wanted && id ? std::optional(id) : std::nullopt;
}

} // namespace

template <class Row>
QComboBox* makeRowChoice(const char* name, const LiveView& view)
{
    std::vector<const Row*> rows;
    for (const auto& row : view.rows<Row>())
        rows.push_back(&row);
    std::ranges::sort(
        rows, [](const Row* one, const Row* other) { return one->name.localeAwareCompare(other->name) < 0; });
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto* row : rows)
        choice->addItem(row->name, qint64(row->id.value));
    return choice;
}

template QComboBox* makeRowChoice<Restaurant>(const char*, const LiveView&);
template QComboBox* makeRowChoice<Courier>(const char*, const LiveView&);

AccountDialog::AccountDialog(Client& client, Account account, QWidget* parent)
    : FormDialog(account.id ? tr("Edit %1").arg(account.name) : tr("New account"),
                 account.id ? tr("Save") : tr("Add account"), parent),
      m_client(client),
      m_account(std::move(account))
{
    setObjectName("accountDialog");
    m_name = form().addText("name", tr("Name"), m_account.name,
                            tr("Shown beside everything that the account does."));
    m_kind = form().addRow(tr("Role"), new QComboBox, AccessWording::powersOf(m_account.kind));
    m_kind->setObjectName("kind");
    for (std::size_t index = 0; index < namesOf<AccountKind>().size(); ++index)
        m_kind->addItem(AccessWording::of(static_cast<AccountKind>(index)));
    m_kind->setCurrentIndex(static_cast<int>(m_account.kind));

    m_restaurant = form().addRow(tr("Restaurant"), makeRowChoice<Restaurant>("restaurant", client.view()));
    m_restaurant->insertItem(0, QString(), qint64(0));
    m_restaurant->setCurrentIndex(
        m_restaurant->findData(qint64(m_account.restaurantId.value_or(RestaurantId()).value)));
    m_courier = form().addRow(tr("Courier"), makeRowChoice<Courier>("courier", client.view()));
    m_courier->setCurrentIndex(m_courier->findData(qint64(m_account.courierId.value_or(CourierId()).value)));

    m_allCities = form().addRow({}, new QCheckBox(tr("All cities")),
                                tr("One sign-in opens every city of this workspace, in the same role."));
    m_allCities->setObjectName("ofAllCities");
    m_allCities->setChecked(m_account.allCities);

    m_login = form().addText("login", tr("Login"), m_account.login.value_or(QString()),
                             tr("Leave it blank for someone who only pairs by a code."));
    m_password = form().addText(
        "password", m_account.id ? tr("New password") : tr("Password"), {},
        m_account.id ? tr("Blank keeps the present one. A new one signs out whoever used the old.")
                     : tr("At least 8 characters."));
    m_again = form().addText("passwordAgain", tr("Once more"));
    m_password->setEchoMode(QLineEdit::Password);
    m_again->setEchoMode(QLineEdit::Password);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &AccountDialog::showFieldsOfKind);
    connect(this, &FormDialog::submitted, this, &AccountDialog::hashAndSave);
    showFieldsOfKind();
}

AccountKind AccountDialog::kind() const
{
    return static_cast<AccountKind>(m_kind->currentIndex());
}

void AccountDialog::showFieldsOfKind()
{
    form().setHint(m_kind, AccessWording::powersOf(kind()));
    m_restaurant->setItemText(0,
                              kind() == AccountKind::Integration ? tr("Every restaurant") : tr("Choose one"));
    form().setRowVisible(m_restaurant, worksInRestaurant(kind()) || kind() == AccountKind::Integration);
    form().setRowVisible(m_courier, kind() == AccountKind::Courier);
    const auto giver = m_client.caller();
    form().setRowVisible(m_allCities, (!giver.accountId || giver.allCities) && !worksInRestaurant(kind()) &&
                                          kind() != AccountKind::Courier);
    for (auto* field : {m_login, m_password, m_again})
        form().setRowVisible(field, signsIn(kind()));
}

bool AccountDialog::check()
{
    form().require(m_name, tr("An account needs a name."));
    form().check(!worksInRestaurant(kind()) || m_restaurant->currentIndex() > 0, m_restaurant,
                 tr("Choose the restaurant."));
    form().check(kind() != AccountKind::Courier || m_courier->currentIndex() >= 0, m_courier,
                 tr("Choose the courier."));
    if (signsIn(kind()) && !m_password->text().isEmpty()) {
        form().require(m_login, tr("A password needs a login."));
        const auto fit = checkPassword(m_password->text());
        form().check(fit.has_value(), m_password, fit ? QString() : fit.error().message);
        form().check(m_again->text() == m_password->text(), m_again, tr("The two passwords differ."));
    }
    return !form().hasErrors();
}

void AccountDialog::hashAndSave()
{
    if (!check())
        return;
    setBusy(true);
    if (!signsIn(kind()) || m_password->text().isEmpty())
        return save(std::nullopt);
    m_hashing.start([password = m_password->text()](const Progress&) { return hashPassword(password); },
                    [this](const Result<QString>& hash) { hash ? save(*hash) : finish(hash.error(), {}); });
}

void AccountDialog::save(const std::optional<QString>& passwordHash)
{
    const auto restaurant =
        chosenIn<RestaurantId>(m_restaurant, worksInRestaurant(kind()) || kind() == AccountKind::Integration);
    const auto courier = chosenIn<CourierId>(m_courier, kind() == AccountKind::Courier);
    const auto login = signsIn(kind()) ? m_login->text() : QString();
    const bool allCities = m_allCities->isChecked() && !restaurant && !courier;
    const auto done = [this, passwordHash](const Result<Account>& account) { finish(account, passwordHash); };
    if (m_account.id)
        m_client.send(
            Actor::administrator(),
            EditAccount{m_account.id, kind(), m_name->text(), login, restaurant, courier, allCities}, this,
            done);
    else
        m_client.send(Actor::administrator(),
                      AddAccount{kind(), m_name->text(), login, restaurant, courier, allCities}, this, done);
}

void AccountDialog::finish(const Result<Account>& account, const std::optional<QString>& passwordHash)
{
    setBusy(false);
    if (!account)
        return refuse(account.error().message);
    m_account = *account;
    if (passwordHash) {
        return send(m_client, Actor::administrator(), StorePassword{m_account.id, *passwordHash},
                    [this](Done) { emit saved(m_account); });
    }
    emit saved(m_account);
    accept();
}

} // namespace tiffin::ui
