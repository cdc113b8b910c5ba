import factory

from accounts.models import User

PASSWORD = "plum-rain-on-tiles"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"person{number}")
    name = factory.LazyAttribute(lambda user: user.username.title())
    password = factory.django.Password(PASSWORD)
