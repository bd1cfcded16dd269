#include "ui/manage/city_dialog.h"

#include "core/local_text.h"
#include "protocol/city_details.h"
#include "protocol/local_time.h"
#include "ui/manage/fields.h"
#include "ui/setup/regions.h"

#include <QComboBox>
#include <QLineEdit>

namespace tiffin::ui {

CityDialog::CityDialog(Client& client, QWidget* parent)
    : FormDialog(tr("Edit the city"), tr("Save"), parent),
      m_client(client),
      m_before(client.view().city()),
      m_name(form().addText("cityName", tr("City"), m_before.name)),
      m_country(form().addRow(tr("Country"), new QComboBox,
                              tr("Phone numbers and addresses are read this country's way."))),
      m_zone(form().addRow(tr("Time zone"), new QComboBox))
{
    setObjectName("cityDialog");
    addParagraph(tr("Opening hours follow a new time zone at once. Orders, bookings and shifts that are "
                    "already planned keep their moment, so their time on the clock changes."));
    m_country->setObjectName("country");
    for (const auto& country : regions::countries())
        m_country->addItem(country.name, country.code);
    if (m_country->findData(m_before.country) < 0)
        m_country->addItem(m_before.country, m_before.country);
    m_country->setCurrentIndex(m_country->findData(m_before.country));

    m_zone->setObjectName("timeZone");
    auto zones = regions::zonesOf(m_before.country) << m_before.timeZone << regions::zones();
    zones.removeDuplicates();
    m_zone->addItems(zones);
    m_zone->setCurrentText(m_before.timeZone);
    showLocalTime();
    connect(m_zone, &QComboBox::currentIndexChanged, this, &CityDialog::showLocalTime);
    connect(this, &FormDialog::submitted, this, &CityDialog::save);
}

void CityDialog::showLocalTime()
{
    const auto there = localTime(City{.timeZone = m_zone->currentText()}, m_client.now());
    form().setHint(m_zone, tr("It is now %1 there.").arg(localClock(there.time())));
}

void CityDialog::save()
{
    if (!form().require(m_name, tr("Give the city's name.")))
        return;
    send(m_client, Actor::administrator(),
         EditCity{.name = ifChanged(m_before.name, m_name->text()),
                  .timeZone = ifChanged(m_before.timeZone, m_zone->currentText()),
                  .country = ifChanged(m_before.country, m_country->currentData().toString())});
}

} // namespace tiffin::ui
